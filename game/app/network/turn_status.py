"""Says whose turn it is, from what one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.schema import NEUTRAL
from game.session.seats import Seat
from game.view import palette
from game.view.client import GameClient


@dataclass(frozen=True)
class TurnStatus:
    words: str
    colour: str = palette.FAINT
    is_mine: bool = False


def turn_status(client: GameClient, own_seats: Sequence[Seat]) -> TurnStatus:
    """`own_seats` are the players' seats that this window holds."""
    view, presenter = client.view, client.presenter
    units = [view.state.unit(unit_id) for unit_id in view.to_act]
    if view.state.outcome.over:
        return TurnStatus("The game is over")
    if not units:
        return TurnStatus("An unseen unit acts")
    side, colour = units[0].side, presenter.side_colour(units[0].side)
    if view.computers_turn:
        return TurnStatus("The computer's turn", colour)
    own = [unit for unit in units if any(seat.commands(unit) for seat in own_seats)]
    if any(unit.id in client.acting for unit in own) or (side == NEUTRAL and view.seat.is_referee):
        return TurnStatus("Your turn", colour, is_mine=True)
    players = [
        person.name
        for person in view.people
        if person.seat.role == "player"
        and person.seat not in own_seats
        and any(map(person.seat.commands, units))
    ]
    if players:
        return TurnStatus(f"Waiting for {', '.join(dict.fromkeys(players))}", colour)
    who = units[0].name if len(units) == 1 else presenter.side_name(side)
    return TurnStatus(f"{who} is to play" if own or side == NEUTRAL else f"{who}: no player", colour)
