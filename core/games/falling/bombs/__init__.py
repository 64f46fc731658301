"""Bombs: full rows wait for a bomb, and the aim is an empty well."""
