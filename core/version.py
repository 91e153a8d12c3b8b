"""The release's number. pyproject.toml has the same."""

VERSION = "1.1.0"
