"""Which frame an animated tile shows at a time, in seconds."""

from game.content.tiled import Tile


def showing(tile: Tile, now: float) -> tuple[Tile, float | None]:
    """The tile that stands in for this one, and the seconds until the next does."""
    if not tile.frames:
        return tile, None
    clock = round(now * 1000, 3)
    # Tiled stops for good at a frame that has no duration.
    if all(frame.milliseconds for frame in tile.frames):
        clock %= sum(frame.milliseconds for frame in tile.frames)
    for frame in tile.frames:
        if clock < frame.milliseconds or not frame.milliseconds:
            break
        clock -= frame.milliseconds
    moving = frame.milliseconds and len(tile.frames) > 1
    return tile.tileset.tile(frame.tile_id), (frame.milliseconds - clock) / 1000 if moving else None


def looks(tile: Tile) -> list[Tile]:
    """Every tile that it is ever drawn as."""
    return [tile.tileset.tile(tile_id) for tile_id in {frame.tile_id for frame in tile.frames}] or [tile]
