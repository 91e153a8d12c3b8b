"""A game being played in memory: its moves, its history and its computer players."""
