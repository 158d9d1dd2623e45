"""Exact odds of wilderness survival in Shadowrun 3 and Alternity."""
