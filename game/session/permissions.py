"""What a player or a watcher may ask of the host: the rule `game.seat`. The referee may ask anything."""

import re

from game.core import referee
from game.core.events import Refusal
from game.core.ruleset import AnyRules
from game.core.secrets.play import judge
from game.core.state import AnyState
from game.movement.board.rules import BoardRules
from game.session.game import Game
from game.session.requests import CompanyRequest, Draw, Request, Say
from game.session.seat_view import SeatView
from game.session.seats import RULE, Seat

_ONLY_WATCHING = Refusal(RULE, "A watcher only looks on, and chats.")


def why_not(view: SeatView, request: Request) -> Refusal | None:
    """Why the view's seat may not make a request. Only the view is read, so the answer tells no secret.

    Raises `BadCall` if an action names a unit that the seat does not know, as for one that does not exist.
    """
    if view.seat.role == "watch":
        return None if isinstance(request, Say) else _ONLY_WATCHING
    if isinstance(request, CompanyRequest):
        return None
    if isinstance(request, Draw) or (isinstance(request, str) and referee.verb_of(request) == "roll"):
        return None
    if isinstance(request, str) and (door := door_named(view.rules, view.state, request)) is not None:
        return _why_not_door(view, door)
    if not isinstance(request, str) or referee.is_order(request):
        return Refusal(RULE, "Only the referee may do that.")
    action = view.rules.parse(request)
    unit = view.state.unit(view.rules.actor(action))
    if not view.seat.commands(unit):
        return Refusal(RULE, f"{unit.name} is not yours to command.")
    return judge(view.rules, view.state, action)


def door_named(rules: AnyRules, state: AnyState, action: str) -> int | None:
    """The id of the door that an `@obstacle` action switches. None for any other action or line."""
    found = re.fullmatch(r"\s*@obstacle\s+(-?[0-9]{1,12})\s+(on|off)\s*", action, re.IGNORECASE)
    if not found or not isinstance(rules, BoardRules):
        return None
    return int(found[1]) if int(found[1]) in rules.board(state).door_ids else None


def _why_not_door(view: SeatView, door: int) -> Refusal | None:
    rules = view.rules
    assert isinstance(rules, BoardRules)
    beside = rules.board(view.state).edges.traced.cells_beside(door)
    units = filter(view.seat.commands, map(view.state.unit, view.to_act))
    if any(cell in beside for unit in units for cell in rules.cells_of(unit)):
        return None
    return Refusal(RULE, "To open or shut a door, a unit of yours must stand at it in its turn.")


def why_not_undo(seat: Seat, game: Game, target: int, referee_present: bool) -> Refusal | None:
    """With no secrets, a player may take back their own actions that rolled nothing. More needs consent."""
    if seat.role == "watch":
        return _ONLY_WATCHING
    if referee_present:
        return Refusal(RULE, "Undo belongs to the referee.")
    earlier = game.moments[target].state
    actors = (game.actor_of(index) for index in range(target + 1, game.cursor + 1))
    is_own = all(actor and seat.commands(actor) for actor in actors)
    if not is_own or earlier.has_secrets or earlier.dice.drawn != game.state.dice.drawn:
        return Refusal(RULE, "That undo needs the other players' consent.")
    return None
