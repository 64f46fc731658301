"""The table games on the buttons and the screen."""
