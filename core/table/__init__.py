"""The table games: the box, the board, Race and Sackson."""
