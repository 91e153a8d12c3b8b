"""What the start menu leads to: a folder for each one's words, keys, screen and plain form."""
