"""Reads what the first release stored. Loaded only when such a record is met."""
