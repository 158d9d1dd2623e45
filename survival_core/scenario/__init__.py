"""What a user has entered, and the ways to change it."""
