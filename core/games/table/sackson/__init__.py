"""Sackson: Sid Sackson's variation."""
