"""For developers: the benchmark, the soak and the pictures."""
