"""What every screen is given, and the screen that a game is played on."""
