"""Walks through screens by the buttons. Each module has WALKS, and the tour takes them all."""
