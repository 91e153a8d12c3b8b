"""Playing and watching a game, as the table and plain mode both do it. Nothing here draws."""
