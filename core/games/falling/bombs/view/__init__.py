"""Bombs on screen."""
