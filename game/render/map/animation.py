"""Finds the frame that an animated tile shows at a given time, in seconds."""

from game.content.tiled import Tile


def current_frame(tile: Tile, now: float) -> tuple[Tile, float | None]:
    """The tile that is drawn for `tile` at time `now`, and the seconds until the next frame, if any."""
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


def frame_tiles(tile: Tile) -> list[Tile]:
    """Every tile that the animation shows, or the tile itself if it is not animated."""
    return [tile.tileset.tile(tile_id) for tile_id in {frame.tile_id for frame in tile.frames}] or [tile]
