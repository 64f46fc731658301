"""What is kept through a power cut, and its formats."""
