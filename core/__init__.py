"""The games. Runs unchanged on MicroPython, CircuitPython and CPython."""
