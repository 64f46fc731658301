"""The desktop's link cables: TCP, a serial port, and pipes within one process."""
