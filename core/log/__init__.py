"""Move logs: from bytes to a match, and back. docs/scripting/log-format.md is the contract."""
