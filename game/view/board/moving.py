"""The gestures that move an animal: point, pin and commit; or plan by steps and waypoints."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.view import palette
from game.view.board import highlights
from game.view.board.plan import Ending, Plan
from game.view.board.presenter import BoardPresenter
from game.view.board.ring import FacingRing
from game.view.overlay import Item, Ticks
from game.view.panel import Choice
from game.view.tool import Pointer, Tip, Tool

_STEPS = (
    ("L", "Rotate left", "at:q", "turn_left"),
    ("F", "Step ahead", "at:w", "ahead"),
    ("R", "Rotate right", "at:e", "turn_right"),
    ("B", "Back one cell, which ends the turn", "at:s", "back"),
    ("+", "A free step of a Run", "at:d", "run"),
)
_KINDS = {"walk": "Move", "run": "Run", "back": "Back up"}


class Moving(Tool):
    def __init__(
        self,
        presenter: BoardPresenter,
        plan: Plan,
        commit: Callable[[Plan, str], object],
        refuse: Callable[[Refusal | None], object],
    ) -> None:
        self._presenter, self._commit, self._refuse = presenter, commit, refuse
        self._board, self._animal = presenter.ground, plan.state.unit(plan.unit)
        self.ring: FacingRing | None = None
        self._dragging = False
        self._adopt(plan)

    def _adopt(self, plan: Plan | Refusal) -> None:
        self._refuse(plan if isinstance(plan, Refusal) else None)
        if isinstance(plan, Plan):
            self.plan, self.ring = plan, None
            self._steps: dict[str, Plan | Refusal] = {}
            self._lit: list[Item] | None = None
            self._reasons: dict[Cell, Refusal | None] = {}

    @property
    def begun(self) -> bool:
        return bool(self.plan.fixed or self.ring or self._dragging)

    def takes(self, pointer: Pointer) -> bool:
        """Whether a click there belongs to the move, even if it falls on another animal."""
        on_ring = self.ring is not None and self.ring.at(pointer) is not None
        return on_ring or pointer.ctrl or self._board.locate(pointer.at) in self.plan.reach.cells

    def _why_not(self, cell: Cell) -> Refusal | None:
        if cell not in self._reasons:
            self._reasons[cell] = self.plan.why_not(cell)
        return self._reasons[cell]

    # Gestures

    def click(self, pointer: Pointer) -> None:
        way = self.ring.at(pointer) if self.ring else None
        if pointer.ctrl:
            self.waypoint(pointer)
        elif isinstance(way, Ending):
            self._finish(way.move)
        elif way:
            self._refuse(way)
        elif self.ring and not self.takes(pointer):
            self.ring = None
        else:
            self._pin(pointer)

    def _pin(self, pointer: Pointer) -> None:
        cell = self._board.locate(pointer.at)
        self.ring = FacingRing(self.plan, cell, pointer) if self.plan.endings(cell) else None
        self._refuse(None if self.ring else self._why_not(cell))

    def _finish(self, move: str) -> None:
        self.ring = None
        if move:
            self._commit(self.plan, move)

    def grab(self, pointer: Pointer) -> bool:
        so_far = self.plan.so_far
        handles = (self._animal.at, so_far.path[-1] if isinstance(so_far, Walk) else None)
        self._dragging = self._board.locate(pointer.at) in handles
        self.ring = None if self._dragging else self.ring
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging:
            self._dragging = False
            self._pin(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self._adopt(self.plan.through(self._board.locate(pointer.at)))

    def cancel(self) -> bool:
        begun = self.begun
        if self.ring or self._dragging:
            self.ring, self._dragging = None, False
        elif self.plan.fixed:
            self._adopt(replace(self.plan, fixed=""))
        return begun

    # What is shown

    def _pointed(self) -> Ending | Refusal | None:
        """The move under the pointer, or why there is none."""
        if self.ring:
            return self.ring.at(self.pointer)
        if not self.pointer or not self._board.terrain_at(cell := self._board.locate(self.pointer.at)):
            return None
        return next(iter(self.plan.endings(cell)), None) or self._why_not(cell)

    def overlay(self) -> list[Item]:
        self._lit = self._lit or self.plan.highlights()
        items, pointed, layout = list(self._lit), self._pointed(), self._board.layout
        ending = pointed if isinstance(pointed, Ending) else self.ring.quick if self.ring else None
        walk = ending.walk if ending else self.plan.so_far
        token = self._presenter.token(self.plan.state, self._animal)
        if isinstance(walk, Walk) and len(walk.path) > 1:
            ghost = replace(
                token, at=layout.centre(walk.path[-1]), heading=layout.heading(walk.facings[-1]), ghost=True
            )
            items += [*highlights.route(layout, walk, token.radius), ghost]
        if self.ring:
            items.append(self.ring.item(self.pointer))
        elif ending:
            cell = ending.walk.path[-1]
            headings = sorted({layout.heading(other.facing) for other in self.plan.endings(cell)})
            items.append(Ticks(layout.centre(cell), 0.46 * min(layout.size), tuple(headings)))
        elif pointed and self.pointer:
            items.append(highlights.cells(layout, [self._board.locate(self.pointer.at)], palette.INK, 0.25))
        return items

    def tip(self) -> Tip | None:
        pointed, clearance = self._pointed(), 62 if self.ring else 30
        if isinstance(pointed, Refusal):
            return Tip(pointed.text, () if self.ring else (self._ground(),), pointed.rule, clearance)
        if pointed is None:
            return None
        if not pointed.move:
            return (
                None
                if self.ring
                else Tip(self._animal.name, ("Click to turn in place.",), clearance=clearance)
            )
        walk, state = pointed.walk, self.plan.state
        points, facing = "MP" if state.phase == "combat" else "MA", self._board.grid.facings[pointed.facing]
        lines = [f"Ends facing {facing}." if self.ring else self._ground()]
        lines += ["The first step is always allowed."] * walk.guaranteed
        lines += self.plan.consequences(pointed.move)
        lines += ["This ends the turn."] * (walk.kind != "walk")
        lines += [f"Draws an attack from {state.unit(who).name}." for _, who in walk.provokes]
        return Tip(
            f"{_KINDS[walk.kind]}: {walk.cost} {points}, {walk.left} left", tuple(lines), clearance=clearance
        )

    def _ground(self) -> str:
        assert self.pointer
        cell = self._board.locate(self.pointer.at)
        terrain = self._board.terrain_at(cell)
        return f"{terrain.label.capitalize() if terrain else 'Off the board'} at {cell[0]}, {cell[1]}"

    def hint(self) -> str:
        if self.ring:
            return "Click a wedge to face that way, or the centre"
        so_far = self.plan.so_far
        if self.plan.fixed and isinstance(so_far, Walk):
            return f"So far it costs {so_far.cost}, leaving {so_far.left}"
        return "Click a lit cell, or plan by steps"

    def bar(self) -> list[Choice]:
        plan, combat = self.plan, self.plan.state.phase == "combat"
        letters = "LFR" + "B" * combat + "+" * (combat and plan.state.options.run)
        choices = []
        for letter, meaning, key, icon in _STEPS:
            if letter in letters:
                longer = self._steps[letter] = self._steps.get(letter) or plan.step(letter)
                why_not = longer.text if isinstance(longer, Refusal) else ""
                choices.append(Choice("", partial(self._adopt, longer), meaning, key, icon, why_not=why_not))
        shorter = partial(self._adopt, replace(plan, fixed=plan.fixed[:-1]))
        pointed = self._pointed()
        move = (
            plan.fixed
            if not self.ring
            else pointed.move
            if isinstance(pointed, Ending)
            else self.ring.quick.move
        )
        return [
            *choices,
            Choice("", shorter, "Take one step back", "backspace", "erase", enabled=bool(plan.fixed)),
            Choice(
                "Move",
                partial(self._finish, move),
                "Make the planned move.",
                "enter",
                primary=True,
                enabled=bool(move),
            ),
        ]
