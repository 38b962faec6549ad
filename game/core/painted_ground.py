"""A board or a table with a painting applied to it."""

from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from game.core import limits
from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board, Feature, Outline, Table, Terrain
from game.core.painting import FIRST_ID, Painting, by_cell
from game.core.place_text import parse_points
from game.core.schema import EdgeType, Setup, TerrainType, keyword

_PAINTINGS_KEPT = 8
_BOARDS: WeakKeyDictionary[Board, dict[Painting, Board]] = WeakKeyDictionary()


def terrain_kinds(terrain: Mapping[str, TerrainType]) -> dict[str, Terrain]:
    """Return the kinds of terrain that the YAML section `terrain` describes, by name."""
    return {keyword(name): Terrain(name, **dict(kind)) for name, kind in terrain.items()}


def edge_kinds(edges: Mapping[str, EdgeType]) -> dict[str, EdgeKind]:
    """Return the kinds of line that the YAML section `edges` describes, by name."""
    return {name: EdgeKind(name, **dict(kind)) for name, kind in edges.items()}


def board_in_play(board: Board, setup: Setup, painting: Painting | None) -> Board:
    """Return a game's board with what the referee has painted. Recent answers are reused.

    Raises `ValueError` if the painted lines are too long.
    """
    if painting is None:
        return board
    known = _BOARDS.setdefault(board, {})
    painted = known.get(painting)
    if painted is None:
        if len(known) >= _PAINTINGS_KEPT:
            known.clear()
        # A copy, since a board that was its own entry here would never be freed.
        painted = painted_cells(replace(board), painting, setup.terrain)
        painted = known[painting] = painted.with_lines(painted_lines(board, painting, setup.edges))
    return painted


def painted_cells(board: Board, painting: Painting, terrain: Mapping[str, TerrainType]) -> Board:
    """Return the board with a painting's terrain and heights. Cells off the board stay off it."""
    terrains, on_board, names = terrain_kinds(terrain), board.cells.at, by_cell(painting.terrain).items()
    if cells := {cell: terrains[name] for cell, name in names if name in terrains and on_board(cell)}:
        board = board.with_terrain(cells)
        numbers = {cell: board.cells.at(cell) for cell in cells}
        board = replace(board, painted=board.painted.with_numbers(numbers))
    if levels := {cell: level for cell, level in by_cell(painting.heights).items() if on_board(cell)}:
        board = board.with_elevation(levels)
    return board


def painted_lines(board: Board, painting: Painting, edges: Mapping[str, EdgeType]) -> list[EdgeLine]:
    """Return a painting's lines of known kinds. Raises `ValueError` if they are too long."""
    kinds, lines = edge_kinds(edges), []
    for line_id, shape in painting.shapes:
        if shape.kind in kinds:
            points = parse_points(shape.points)
            points = (*points, points[0]) if shape.closed else points
            kind = kinds[shape.kind]
            name = f"painted {kind.label} {line_id - FIRST_ID + 1}" if line_id >= FIRST_ID else ""
            lines.append(EdgeLine(line_id, name, kind, points))
    if sum(board.length_in_cells(line.points) for line in lines) > limits.EDGE_CELLS:
        raise ValueError(f"the painted lines are longer in all than the limit of {limits.EDGE_CELLS:,} cells")
    return lines


def painted_table(table: Table, painting: Painting) -> Table:
    """Return the table with a painting's marked shapes. Each replaces a feature that has its id."""
    features = {feature.id: feature for feature in table.features}
    for shape_id, shape in painting.shapes:
        if shape.marks:
            outline = Outline.of(parse_points(shape.points), shape.closed)
            name, outlines = shape.kind.replace("_", " "), (outline,) if outline else ()
            features[shape_id] = Feature(shape_id, name, frozenset(shape.marks), outlines, True, painted=True)
    return replace(table, features=tuple(features.values()))
