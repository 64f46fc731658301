"""The port for MicroPython."""
