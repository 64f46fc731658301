"""The falling game on screen."""
