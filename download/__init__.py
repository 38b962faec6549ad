"""Builds the download: a zip whose `hexside` runs with no Python. Run it by `python tasks.py package`."""
