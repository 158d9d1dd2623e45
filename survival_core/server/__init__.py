"""The command, and what the server sends beside the pages."""
