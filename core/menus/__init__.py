"""One file a screen. These are unloaded while a game is played."""
