"""Widgets that show one value of the scenario and edit it."""
