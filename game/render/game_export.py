"""What a picture of a game holds, as one seat knows it."""

from game.render.map_export import MapExport
from game.session.seat_view import SeatView
from game.view.marks import drawing_items, mark_items
from game.view.overlay import Item, Nameplates
from game.view.ruleset_view import presenter_for
from game.view.secrets.fog import fog_items
from game.view.zones import zone_items


def game_items(view: SeatView) -> list[Item]:
    """The units, the objectives, the seat's fog and the players' marks."""
    presenter = presenter_for(view.scenario)
    presenter.sides = view.sides
    items = [
        *presenter.scenario_items(view.state),
        *fog_items(presenter, view.state, view.seat.viewer),
        *mark_items(presenter.ground, view.marks),
        *drawing_items(presenter.ground, view.drawings),
        *zone_items(presenter, view.state, setting_up=False),
    ]
    return [*items, Nameplates.among(items), *presenter.tokens(view.state)]


def game_export(view: SeatView) -> MapExport:
    """The whole map as the seat knows it, with the referee's paint."""
    ground = presenter_for(view.scenario).ground_in(view.state)
    return MapExport(view.scenario, view.scenario.map.extent, game_items(view), ground=ground)
