"""Markup, wording, charts and tables."""
