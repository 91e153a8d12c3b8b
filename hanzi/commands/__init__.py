"""What Hànzì adds to the command line."""
