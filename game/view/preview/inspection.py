"""What lies at a place on the map, and which part of the Tiled file says so."""

from game.content.ground import terrain_source
from game.core.ground import Board, Feature, Table
from game.core.phrases import title
from game.geometry.plane import Box, Point
from game.view.board_features import describe_edge, line_at
from game.view.presenter import AnyPresenter


def inspect(presenter: AnyPresenter, pixel: Point, slack: float) -> tuple[str, str, str]:
    """A pixel's coordinates, its ground, and their source in Tiled. A line counts within `slack` pixels."""
    ground = presenter.ground
    if isinstance(ground, Board):
        return _line(presenter, ground, pixel, slack) or _cell(presenter, ground, pixel)
    return _spot(presenter, ground, pixel, slack)


def _line(presenter: AnyPresenter, board: Board, pixel: Point, slack: float) -> tuple[str, str, str] | None:
    line = line_at(board, pixel, slack)
    if line is None:
        return None
    column, row = board.locate(pixel)
    what = f"{title(line.kind.label)}: {describe_edge(line.kind)}"
    origin = f"{title(line.label)}: {_source(presenter, line.id)}"
    if line.id in presenter.scenario.setup.obstacles_off:
        origin += ". It starts open" if line.kind.opens else ". It starts switched off"
    return f"{column}, {row}", what, origin


def _cell(presenter: AnyPresenter, board: Board, pixel: Point) -> tuple[str, str, str]:
    scenario, cell = presenter.scenario, board.locate(pixel)
    where = f"{cell[0]}, {cell[1]}"
    source = terrain_source(scenario.map, cell, scenario.setup.terrain, scenario.overrides)
    terrain = board.terrain_at(cell)
    if source is None or terrain is None:
        return where, "Off the board", "No layer has a tile here."

    cost = "impassable" if terrain.impassable else f"costs {terrain.cost}"
    what = f"{title(terrain.label)}, {cost}{', refuge' if terrain.refuge else ''}"
    if level := board.elevation_at(cell):
        what += f", elevation {level}"
    if board.blocks_sight_at(cell):
        what += ", blocks sight"
    if terrain != source.terrain:
        return where, what, "The terrain file gives this cell its terrain."
    tile, layer = source.tile or source.top_tile, source.layer or source.top_layer
    if tile is None or layer is None:
        return where, what, "The map has no tiles, so it is all open ground."
    origin = f"Tile {tile.id} of {tile.tileset.name}, layer {layer.name}"
    if tile.id in scenario.overrides.tiles.get(tile.tileset.name, {}):
        return where, what, f"{origin}, by the terrain file"
    return where, what, origin if source.tile else f"{origin}, has no terrain"


def _spot(presenter: AnyPresenter, table: Table, pixel: Point, slack: float) -> tuple[str, str, str]:
    x, y = at = table.locate(pixel)
    where, pixels = f"{x:.1f}, {y:.1f} cm", f"Pixel {pixel[0]:.0f}, {pixel[1]:.0f}"
    if not (0 <= x <= table.width and 0 <= y <= table.height):
        return where, "Off the table", pixels
    reach = slack / table.pixels_per_cm
    near = table.features_meeting(Box(*at, *at).grown(reach))
    here = [feature for feature in near if _touches(feature, at, reach)]
    if not here:
        return where, "Open ground", pixels
    marks = sorted({mark for feature in here for mark in feature.marks})
    top = min(
        here, key=lambda feature: ("obstacle" not in feature.marks, feature.box.width * feature.box.height)
    )
    return where, title(", ".join(marks)), f"{pixels}. {title(top.label)}: {_source(presenter, top.id)}"


def _source(presenter: AnyPresenter, object_id: int) -> str:
    layer = presenter.scenario.map.layer_of_object.get(object_id)
    return f"object {object_id}, layer {layer.name}" if layer else f"shape {object_id} of the terrain file"


def _touches(feature: Feature, at: Point, slack: float) -> bool:
    import shapely  # noqa: PLC0415 - Only tables need this large library.

    shapes = (
        shapely.Polygon(outline.points) if outline.closed else shapely.LineString(outline.points)
        for outline in feature.outlines
    )
    return any(shape.dwithin(shapely.Point(at), slack) for shape in shapes)
