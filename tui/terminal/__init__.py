"""The only code that talks to curses."""
