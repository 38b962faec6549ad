"""How a demo is shown and followed. The window and the exports draw the same values."""
