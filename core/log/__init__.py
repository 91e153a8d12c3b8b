"""Move logs: from bytes to a match, and back. docs/log-format.md is the contract."""
