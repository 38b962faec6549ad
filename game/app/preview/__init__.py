"""The map previewer: a Tiled map, reloaded at each save, with what the rules say of it."""
