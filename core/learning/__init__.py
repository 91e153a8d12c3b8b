"""What each player has learnt, and what to ask them next."""
