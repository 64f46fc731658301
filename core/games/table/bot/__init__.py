"""Finding and rating the spots for a piece."""
