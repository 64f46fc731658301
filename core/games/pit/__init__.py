"""Pit: polycubes fall into a pit, and full layers clear."""
