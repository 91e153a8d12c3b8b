"""Everything that is lines of text: plain mode, transcripts and the standard streams."""
