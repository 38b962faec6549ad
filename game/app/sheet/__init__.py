"""A unit's sheet, which the editor, the set-up and the referee's panel share."""
