"""Selecting several units and moving them together, on any ground."""
