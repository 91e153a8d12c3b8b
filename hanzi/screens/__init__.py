"""How the game looks and sounds. Everything here is drawn from a view."""
