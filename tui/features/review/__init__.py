"""Where each player of a finished game went wrong, and a second try at those decisions."""
