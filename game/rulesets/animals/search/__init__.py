"""Searching a board quickly, by tables that are compiled from the rules."""
