"""Shows the attack that a click on an enemy makes, with any move that comes before it."""

from collections.abc import Callable
from functools import partial

from game.core.phrases import percent
from game.geometry.plane import shifted
from game.view import palette
from game.view.board import move_tips
from game.view.board.presenter import AnyBoardPresenter
from game.view.board.strikes import Strike
from game.view.overlay import Item, Line, Tag
from game.view.panel import Choice
from game.view.tool import Pointer, Tip, Tool


class StrikeGesture(Tool):
    """An attack that needs a move is pinned by one click on the target, and made by a second."""

    def __init__(
        self, presenter: AnyBoardPresenter, strike: Strike, commit: Callable[[Strike], object]
    ) -> None:
        self._presenter, self.strike, self._commit = presenter, strike, commit
        self._label = presenter.attack_phrase(strike.attack, strike.plan.state.unit(strike.target).name)
        self.pinned = False

    def takes(self, pointer: Pointer) -> bool:
        return self._presenter.unit_at(self.strike.plan.state, pointer.at) == self.strike.target

    def click(self, pointer: Pointer) -> None:
        if self.strike.move and not self.pinned:
            self.pinned = True
        else:
            self._commit(self.strike)

    def overlay(self) -> list[Item]:
        strike, presenter, state = self.strike, self._presenter, self.strike.plan.state
        target = presenter.token(state, state.unit(strike.target))
        start = presenter.token(state, state.unit(strike.plan.unit)).at
        route: list[Item] = []
        if strike.move:
            start = strike.plan.shape.centre(strike.move.walk.path[-1])
            route = presenter.route(strike.plan, strike.move.walk)
        # Above the target, unless the attack comes from there.
        side = (
            (1 if start[0] <= target.at[0] else -1, 0) if start[1] < target.at[1] - target.radius else (0, -1)
        )
        beside = shifted(target.at, (side[0] * target.radius, side[1] * target.radius))
        offset = 34 * side[0], 12 * side[1]
        return [
            *route,
            Line((start, target.at), palette.DANGER, 3, dashed=not self.pinned),
            Tag(beside, percent(strike.chance), "target", palette.DANGER, offset, solid=True),
        ]

    def tip(self) -> Tip | None:
        if not self.pointer or not self.takes(self.pointer):
            return None
        strike, lines = self.strike, list[str]()
        if strike.move:
            plan, walk = strike.plan, strike.move.walk
            mode = f" ({self._presenter.mode_label(plan.mode)})" if plan.mode else ""
            lines += [f"{move_tips.move_title(plan, walk)}{mode}.", *move_tips.warnings(plan, walk)]
        advice = "Click to plan the move." if strike.move and not self.pinned else "Click to attack."
        lines += [*self._presenter.attack_notes(strike.attack), advice]
        if strike.plan.destination(self.pointer.at) in strike.plan.reach.cells:
            lines.append(f"Drag {strike.plan.state.unit(strike.plan.unit).name} here to move here.")
        return Tip(f"{self._label}: {percent(strike.chance)} to hit", tuple(lines), clearance=30)

    def hint(self) -> str:
        return "Click the target again to move and attack"

    def bar(self) -> list[Choice]:
        commit = partial(self._commit, self.strike)
        return [
            Choice(self._label[:32], commit, key="enter", value=percent(self.strike.chance), primary=True)
        ]
