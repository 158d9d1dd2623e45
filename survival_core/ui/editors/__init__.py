"""The roster, the routes and the pins, in any game."""
