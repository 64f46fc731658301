"""Classic: the Game Boy's game."""
