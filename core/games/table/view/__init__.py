"""The parts of a table game's screen."""
