"""Games on disk: saving each move, finding saved games, and resuming one."""
