"""Runs on the board."""
