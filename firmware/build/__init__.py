"""From the source to a board's files."""
