"""What Tien Zi Que adds to the command line."""
