"""What every game shares and no terminal is needed for. Private: see docs/scripting/library.md."""
