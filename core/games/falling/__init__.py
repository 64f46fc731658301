"""The falling games: one engine, and what their bots and views share."""
