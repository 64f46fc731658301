"""Measures speed and memory: on the emulated Pico, on a real board and on the desktop."""
