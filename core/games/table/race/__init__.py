"""Race: Milton Bradley's game."""
