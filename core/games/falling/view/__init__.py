"""The parts of a falling game's screen."""
