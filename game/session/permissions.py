"""What a player or a watcher may ask of the host: the rule `game.seat`. The referee may ask anything."""

from game.core import referee
from game.core.events import Refusal
from game.core.secrets.play import judge
from game.session.game import Game
from game.session.requests import Draw, Request
from game.session.seat_view import SeatView
from game.session.seats import RULE, Seat

_ONLY_WATCHING = Refusal(RULE, "A watcher only looks on.")


def why_not(view: SeatView, request: Request) -> Refusal | None:
    """Why the view's seat may not make a request. Only the view is read, so the answer tells no secret.

    Raises `BadCall` if an action names a unit that the seat does not know, as for one that does not exist.
    """
    if view.seat.role == "watch":
        return _ONLY_WATCHING
    if isinstance(request, Draw) or (isinstance(request, str) and referee.verb_of(request) == "roll"):
        return None
    if not isinstance(request, str) or referee.is_order(request):
        return Refusal(RULE, "Only the referee may do that.")
    action = view.rules.parse(request)
    unit = view.state.unit(view.rules.actor(action))
    if not view.seat.commands(unit):
        return Refusal(RULE, f"{unit.name} is not yours to command.")
    return judge(view.rules, view.state, action)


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
