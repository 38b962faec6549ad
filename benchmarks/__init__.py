"""Measurements of speed. They are no part of the tests."""
