"""The tools that paint rules data over a map. The previewer and the referee share them."""
