"""The terminal: drawing, screens, plain mode and the command line. It never names a game."""
