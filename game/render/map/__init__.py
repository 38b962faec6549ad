"""Draws a Tiled map, for the window and for exports alike.

`chunks` draws the layers into squares, at full size or at a half, a quarter and so on. `pieces` scales
those to the camera's zoom and adds `shapes` and text. `painter` puts the pieces on the screen, with
`placeholders` where time runs out. Until a piece is finished, surfaces have premultiplied alpha: nothing
else blends and scales correctly.
"""

from game.render.map.painter import MapPainter
from game.render.map.tile_images import TileImages

__all__ = ["MapPainter", "TileImages"]
