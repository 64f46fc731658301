"""What the panel shows: the frame, fonts, widgets, and one file a screen."""
