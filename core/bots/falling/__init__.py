"""The bot of the falling game: a judge of placements, a search among them, and hands."""
