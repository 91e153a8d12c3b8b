"""Computers against computers, for many games."""
