"""What surrounds every page, and the page's shape."""
