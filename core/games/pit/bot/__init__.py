"""A bot for demos."""
