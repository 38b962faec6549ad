"""What a side sees of the ground, and the marks where it last saw units, as overlay items."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.area import CellSet
from game.core.ground import Board
from game.core.knowledge import WATCHERS, LastSeen
from game.core.secrets.known import knowledge_of
from game.core.state import AnyState, Piece
from game.view import palette
from game.view.overlay import Item, Token
from game.view.presenter import AnyPresenter
from game.view.secrets.veil import ShroudVeil, Veil

_FOG_COLOUR, _FOG_OPACITY = "#111623", 0.55
_FRESH_MARK, _FADING_A_ROUND, _FAINTEST_MARK = 0.7, 0.1, 0.4
"""Opacities of a last-seen mark."""
_MARK_CM = 1.6
"""A mark's radius on a table."""


def fog_items(presenter: AnyPresenter, state: AnyState, viewer: str | None) -> list[Item]:
    """The fog, the shroud and the marks for a side, or for `WATCHERS`. The referee, None, has none."""
    if viewer is None:
        return []
    explored = knowledge_of(state, viewer).explored
    return [
        *veils(presenter, state, viewer, lookers(state, viewer), explored),
        *mark_tokens(presenter, state, viewer),
    ]


def lookers(state: AnyState, side: str) -> list[Piece]:
    return [unit for unit in state.units if unit.side == side and unit.in_play]


def ground_seen(presenter: AnyPresenter, state: AnyState, units: Sequence[Piece]) -> CellSet:
    return CellSet().painted(*presenter.rules.secret_support.ground_seen(state, units))


def veils(
    presenter: AnyPresenter, state: AnyState, viewer: str, units: Sequence[Piece], explored: CellSet
) -> list[Item]:
    """Dims what the units do not see, and darkens what is not explored. Watchers have no units to see by."""
    items: list[Item] = []
    if state.limits_sight and viewer != WATCHERS:
        seen = ground_seen(presenter, state, units)
        items.append(Veil(presenter.ground, presenter.scenario.map.extent, seen, _FOG_COLOUR, _FOG_OPACITY))
    if state.shroud:
        items.append(shroud(presenter, explored))
    return items


def shroud(presenter: AnyPresenter, explored: CellSet, opacity: float = 1) -> ShroudVeil:
    return ShroudVeil(presenter.ground, presenter.scenario.map.extent, explored, palette.INK, opacity)


def mark_tokens(presenter: AnyPresenter, state: AnyState, viewer: str) -> list[Token]:
    """A faint token for each mark. It fades round by round, and at once when the place has been searched."""

    def opacity(mark: LastSeen) -> float:
        faded = _FRESH_MARK - _FADING_A_ROUND * (state.round - mark.round)
        return _FAINTEST_MARK if mark.searched else max(faded, _FAINTEST_MARK)

    return [
        replace(_token(presenter, mark), opacity=opacity(mark), badges=("?",))
        for mark in knowledge_of(state, viewer).last_seen
    ]


def glimpsed(presenter: AnyPresenter, state: AnyState, viewer: str | None) -> list[Token]:
    """A plain token for each mark, with which to animate a unit that passed through the viewer's sight."""
    marks = () if viewer is None else knowledge_of(state, viewer).last_seen
    return [_token(presenter, mark) for mark in marks]


def _token(presenter: AnyPresenter, mark: LastSeen) -> Token:
    """A unit's token, as far as its mark tells what it looks like."""
    ground = presenter.ground
    radius = 0.34 * min(ground.layout.size) if isinstance(ground, Board) else _MARK_CM * ground.pixels_per_cm
    colour, rim = presenter.side_colour(mark.side), presenter.side_rank(mark.side)
    return Token(mark.id, ground.pixel(mark.at), radius, mark.token, colour, rim, name=mark.name)
