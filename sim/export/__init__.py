"""Pictures and GIFs."""
