"""One visitor's scenario and history, and the site map."""
