"""What a game hands to the terminal beside its rules: its board, words, menus and keys."""
