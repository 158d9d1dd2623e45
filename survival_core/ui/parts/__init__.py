"""What a page is made of, and the views that both games share."""
