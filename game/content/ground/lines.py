"""A board's edges and roads, from the map's objects that have the property `edge`."""

from collections.abc import Container, Mapping
from itertools import groupby

from game.content.ground import values
from game.content.ground.overrides import RulesData
from game.content.scenery import has_scenery, implied_edge
from game.content.tiled import MapObject
from game.content.tiled.model.values import Value
from game.core import limits
from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board
from game.core.painted_ground import edge_kinds
from game.core.problems import Place, Problem, unknown
from game.core.schema import EdgeType, keyword
from game.geometry.plane import Point

_MOST_PROBLEMS = 50


def read_lines(
    data: RulesData,
    board: Board,
    edges: Mapping[str, EdgeType],
    walls: Container[MapObject],
    problems: list[Problem],
) -> list[EdgeLine]:
    """Return the map's lines, hidden ones too. A faulty one is added to `problems` and left out.

    `walls` are objects that count as walls unless they name another edge.
    """
    kinds, lines = edge_kinds(edges), []
    faults: dict[str, Problem] = {}
    length, scenery = 0.0, has_scenery(data.map)
    for layer, item in data.map.objects():
        properties = item.properties if item.is_marker else data.of_object(item, layer)
        if values.is_set(properties, "edge"):
            name, place = properties["edge"], properties.places["edge"]
        elif item in walls:
            name, place = "wall", item.place
        elif scenery and (implied := implied_edge(item, kinds)):
            name, place = implied, item.place
        else:
            continue
        if fault := _fault(item, name, place, kinds):
            if len(faults) < _MOST_PROBLEMS:
                faults.setdefault(fault.text, fault)
            continue
        points = _points(item)
        length += board.length_in_cells(points)
        if length > limits.EDGE_CELLS:
            text = f"the edges and roads are longer in all than the limit of {limits.EDGE_CELLS:,} cells"
            faults[text] = Problem(item.place, text, spot=item.centre)
            break
        bare = layer.visible and item.visible and item.tile is None
        kind = kinds[keyword(str(name))]
        lines.append(EdgeLine(item.id, item.name, kind, points, bare))
    problems += faults.values()
    return lines


def _fault(item: MapObject, name: Value, place: Place, kinds: Mapping[str, EdgeKind]) -> Problem | None:
    """Return why an object with the property `edge` is no line, if it is none."""

    spot = item.centre if item.points else item.position
    if not isinstance(name, str):
        text = f"edge does nothing here: it must be the name of a kind, such as 'wall', not {name!s:.40}"
        return Problem(place, text, "warning", spot)
    if keyword(name) not in kinds:
        return Problem(place, unknown("edge", name, kinds), spot=spot)
    if len(set(item.points)) < 2:
        text = f"this {keyword(name)} has no length, so it does nothing; draw a line or a shape"
        return Problem(item.place, text, "warning", spot)
    return None


def _points(item: MapObject) -> tuple[Point, ...]:
    points = (*item.points, item.points[0]) if item.closed else item.points
    return tuple(point for point, _ in groupby(points))
