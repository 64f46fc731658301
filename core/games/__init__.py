"""The list of games, and a folder for each."""
