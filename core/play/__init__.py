"""Rules, seats and the match that steps them. Nothing here knows a screen."""
