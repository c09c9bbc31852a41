"""Catalog: listings, changes, runs and learned terms."""
