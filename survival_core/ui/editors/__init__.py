"""The roster and the routes, in any game."""
