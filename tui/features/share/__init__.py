"""A game as one web page, to send to anybody."""
