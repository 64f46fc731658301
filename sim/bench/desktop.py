"""Times each desktop command, from the start of its process to its end."""

COMMANDS: dict[str, object] = {}
SIZES = ("small", "large")
