"""Fitting a grid or a table to a picture, as tools and plain values."""
