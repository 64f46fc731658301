"""A judge of placements, a search among them, and a pilot for the buttons."""
