"""Opponents for the table games."""
