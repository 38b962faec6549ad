"""Shows demos. The window and the exports draw the same values."""
