"""What is drawn over the map for a step. This is what any rule set gets; ours extend it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from game.content.demo_script import ScriptStep
from game.core.events import Event
from game.geometry.plane import Point, towards
from game.session.demo.execution import PlayedStep
from game.session.demo.puzzle import Puzzle
from game.view import palette
from game.view.marks import mark_items
from game.view.overlay import Circle, Item, Line, Tag, Token
from game.view.presenter import Presenter, title

L = TypeVar("L", bound=Presenter[Any])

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


class Illustrator(Generic[L]):
    def __init__(self, presenter: L) -> None:
        self.presenter = presenter

    def illustrate(self, played: PlayedStep) -> Illustration:
        """For the position that the step ends in."""
        step, state, ground = played.step, played.state, self.presenter.ground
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
        scripted = (IllustrationKey("Scripted dice", palette.COOL, "die"),) * bool(
            played.puzzle and step.dice
        )
        return Illustration(items, (*reach.legend, *scripted))

    def names(self, tokens: Sequence[Token]) -> list[Item]:
        """Captions speak of units by name. A crowd would be buried under its names, so it has none."""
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

    def reach(self, state: Any, unit_id: str, mode: str | None, compare: str | None) -> Illustration:
        return Illustration(tuple(self.presenter.reach(state, unit_id, mode)))

    def own_overlays(self, state: Any, step: ScriptStep) -> list[Item]:
        """The overlays that only this rule set has."""
        return []

    def refused(self, state: Any, action: str) -> list[Item]:
        """What the action tried to do."""
        return []

    def mode_shown(self, state: Any, unit_id: str, mode: str | None) -> str | None:
        """The one that `reach` draws, and that a comparison starts from."""
        return mode

    def option_name(self, name: str) -> str:
        """Of something that reach can be compared with."""
        return name

    def trails(self, events: Iterable[Event], colour: str = palette.ACCENT) -> list[Item]:
        """Where units went, so that a still picture tells it too."""
        pixel = self.presenter.ground.pixel
        ways = [tuple(map(pixel, event.path)) for event in events if len(set(event.path)) > 1]
        lines: list[Item] = [Line(way, colour, 4) for way in ways]
        return [*lines, *(Tag(way[0], icon="record", colour=colour, size=8, low=True) for way in ways[:1])]

    def goal(self, puzzle: Puzzle) -> list[Item]:
        places = (claim.place for claim in puzzle.goal if claim.place and not claim.denied)
        return [item for spot, within in places for item in self.target(spot, within)]

    def target(self, spot: Point, within: float) -> list[Item]:
        flag = Tag(self.presenter.ground.pixel(spot), "", "flag", palette.GOOD, solid=True, size=14, low=True)
        return [flag]

    def refused_path(self, state: Any, unit_id: str, way: Iterable[Point] = ()) -> list[Item]:
        """A way that is not open to a unit; with none, the unit itself is marked."""
        piece = state.unit(unit_id)
        points, radius = (
            tuple(map(self.presenter.ground.pixel, (piece.at, *way))),
            self.presenter.radius(piece),
        )
        x, y = points[-1]
        taken = self.presenter.unit_at(state, (x, y)) is not None
        sign = Tag((x, y - radius * taken), icon="barred", colour=palette.DANGER, solid=True, size=16)
        if len(set(points)) == 1:
            return [Circle((x, y), radius * 1.25, palette.DANGER, 0.15, 3, dashed=True), sign]
        return [Line(points, palette.DANGER, 4, dashed=True), sign]


def _name_tag(token: Token, tokens: Sequence[Token]) -> Tag | None:
    """Below the token, or else at a side: wherever it hides neither its facing nor a neighbour."""
    name = token.name[:24]
    aside = 16 + 3.6 * len(name)
    for way, offset in ((math.pi / 2, (0.0, 23.0)), (math.pi, (-aside, 0.0)), (0.0, (aside, 0.0))):
        spot = towards(token.at, way, 1.5 * token.radius)
        pointed = token.heading is not None and math.cos(token.heading - way) > 0.95
        if not pointed and all(it is token or math.dist(it.at, spot) > 1.4 * it.radius for it in tokens):
            return Tag(towards(token.at, way, token.radius), name, offset=offset, size=12)
    return None
