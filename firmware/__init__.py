"""What runs on a board, and what puts it there."""
