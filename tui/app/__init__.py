"""The running program: a stack of screens, and the settings."""
