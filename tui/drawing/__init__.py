"""Styled cells in memory. Nothing here touches a terminal."""
