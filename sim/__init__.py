"""The desktop: the command, the window, the terminal and the emulated Pico."""
