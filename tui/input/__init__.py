"""From what a terminal sends to what a person did. Nothing here reads, writes or waits."""
