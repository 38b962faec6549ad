"""The starter kits: their tilesets of plain tiles, and their maps."""
