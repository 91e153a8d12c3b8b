"""The pure core: the words that any game's rules are written in. Nothing here does I/O."""
