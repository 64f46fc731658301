"""The falling game: one engine, its rule sets and their goals."""
