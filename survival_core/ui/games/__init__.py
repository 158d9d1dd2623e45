"""What each game gives the pages."""
