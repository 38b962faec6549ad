"""Builds the overlays of a demo step. The base class suits any rules."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from game.content.demo_script import ScriptStep
from game.core.events import Event
from game.core.phrases import title
from game.core.state import State
from game.geometry.plane import Point, towards
from game.session.demo.execution import PlayedStep
from game.session.demo.puzzle import Puzzle
from game.view import palette
from game.view.marks import mark_items
from game.view.overlay import Circle, Item, Line, Tag, Token
from game.view.presenter import AnyPresenter

S = TypeVar("S", bound=State[Any])
P = TypeVar("P", bound=AnyPresenter)

_MOST_NAMES = 16


@dataclass(frozen=True)
class IllustrationKey:
    """A line of the legend."""

    text: str
    colour: str
    icon: str = ""


@dataclass(frozen=True)
class Illustration:
    items: tuple[Item, ...] = ()
    legend: tuple[IllustrationKey, ...] = ()


class Illustrator(Generic[S, P]):
    """`S` is the rule set's state and `P` its presenter."""

    def __init__(self, presenter: P) -> None:
        self.presenter = presenter

    def illustrate(self, played: PlayedStep) -> Illustration:
        """The overlays and legend of a step, for the state that the step ends in."""
        step, state, ground = played.step, cast(S, played.state), self.presenter.ground
        reach = self.reach(state, step.reach, step.mode, step.compare) if step.reach else Illustration()
        items = (
            *reach.items,
            *self.own_overlays(state, step),
            *self.trails(played.events),
            *self._aftermath(played),
            *(self.refused(state, step.do[-1]) if played.refusal else ()),
            *(self.goal(played.puzzle) if played.puzzle else ()),
            *mark_items(ground, [*step.arrows, *((spot,) for spot in step.marks)]),
            *(Tag(ground.pixel(label.at), label.text, size=14) for label in played.labels),
        )
        if played.puzzle and step.dice:
            return Illustration(items, (*reach.legend, IllustrationKey("Scripted dice", palette.COOL, "die")))
        return Illustration(items, reach.legend)

    def names(self, tokens: Sequence[Token]) -> list[Item]:
        """Name tags, since captions name the units. There are none if so many would hide the map."""
        few = tokens if len(tokens) <= _MOST_NAMES else ()
        return [tag for token in few if (tag := _name_tag(token, few))]

    def _aftermath(self, played: PlayedStep) -> list[Item]:
        """Who attacked whom, and where those that left play were last."""
        presenter, items = self.presenter, list[Item]()
        now = {unit.id: presenter.token(played.state, unit) for unit in played.state.units}
        for event in played.events:
            if event.rolls and event.unit in now and event.target in now:
                items.append(Line((now[event.unit].at, now[event.target].at), palette.DANGER, 3, dashed=True))
        were_in_play = {unit.id for unit in played.before.units if unit.in_play}
        for unit in played.state.units:
            if unit.id in were_in_play and not unit.in_play:
                token = replace(now[unit.id], ghost=True, health=None)
                items += [token, Tag(token.at, title(unit.status), size=14)]
        return items

    def reach(self, state: S, unit_id: str, mode: str | None, compare: str | None) -> Illustration:
        return Illustration(tuple(self.presenter.reach(state, unit_id, mode)))

    def own_overlays(self, state: S, step: ScriptStep) -> list[Item]:
        """The overlays that only this rule set has."""
        return []

    def refused(self, state: S, action: str) -> list[Item]:
        """An overlay of what a refused action tried to do."""
        return []

    def mode_shown(self, state: S, unit_id: str, mode: str | None) -> str | None:
        """The mode that `reach` draws, which a comparison starts from."""
        return mode

    def option_name(self, name: str) -> str:
        """The label of an option or mode that `compare` names."""
        return name

    def trails(self, events: Iterable[Event], colour: str = palette.ACCENT) -> list[Item]:
        """Lines along the paths that units took, so that a still picture shows the moves."""
        pixel = self.presenter.ground.pixel
        ways = [tuple(map(pixel, event.path)) for event in events if len(set(event.path)) > 1]
        lines: list[Item] = [Line(way, colour, 4) for way in ways]
        return [*lines, *(Tag(way[0], icon="record", colour=colour, size=8, low=True) for way in ways[:1])]

    def goal(self, puzzle: Puzzle) -> list[Item]:
        places = (claim.place for claim in puzzle.goal if claim.place and not claim.denied)
        return [item for spot, within in places for item in self.target(spot, within)]

    def target(self, spot: Point, within: float) -> list[Item]:
        """The marker of a puzzle's goal: a place, and the distance from it that counts."""
        flag = Tag(self.presenter.ground.pixel(spot), "", "flag", palette.GOOD, solid=True, size=14, low=True)
        return [flag]

    def refused_path(self, state: S, unit_id: str, way: Iterable[Point] = ()) -> list[Item]:
        """An overlay of a path that a unit may not take. With no path, the unit itself is marked."""
        unit = state.unit(unit_id)
        points, radius = (
            tuple(map(self.presenter.ground.pixel, (unit.at, *way))),
            self.presenter.radius(unit),
        )
        x, y = points[-1]
        taken = self.presenter.unit_at(state, (x, y)) is not None
        sign = Tag((x, y - radius if taken else y), icon="barred", colour=palette.DANGER, solid=True, size=16)
        if len(set(points)) == 1:
            return [Circle((x, y), radius * 1.25, palette.DANGER, 0.15, 3, dashed=True), sign]
        return [Line(points, palette.DANGER, 4, dashed=True), sign]


AnyIllustrator = Illustrator[Any, Any]


def _name_tag(token: Token, tokens: Sequence[Token]) -> Tag | None:
    """The token's name, below or beside it, wherever that hides neither its facing nor a neighbour."""
    name = token.name[:24]
    aside = 16 + 3.6 * len(name)
    for way, offset in ((math.pi / 2, (0.0, 23.0)), (math.pi, (-aside, 0.0)), (0.0, (aside, 0.0))):
        spot = towards(token.at, way, 1.5 * token.radius)
        pointed = token.heading is not None and math.cos(token.heading - way) > 0.95
        if not pointed and all(it is token or math.dist(it.at, spot) > 1.4 * it.radius for it in tokens):
            return Tag(towards(token.at, way, token.radius), name, offset=offset, size=12)
    return None
