"""The table games: the box, the board, and what their bots and views share."""
