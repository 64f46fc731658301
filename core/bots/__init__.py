"""Players that use only the public moves of the rules."""
