"""The viewer's own play in a demo: trying moves freely, or solving a puzzle with hints."""

from functools import partial

from game.content.rulebook import rulebook
from game.session.demo.claims import Claim
from game.session.demo.facts import Facts, fact_text
from game.session.demo.puzzle import ActionSequence, Progress, Puzzle
from game.session.demo.sandbox import Sandbox
from game.session.jobs import Job
from game.view import palette
from game.view.client import GameClient
from game.view.demo.illustrator import AnyIllustrator
from game.view.overlay import Circle, Item
from game.view.ruleset_view import controls_for

_PHRASES = {
    "facing": "{unit} is {no}facing {wanted}",
    "terrain": "{unit} is {no}in the {wanted}",
    "status": "{unit} is {no}{wanted}",
    "mode": "{unit} has {no}declared {wanted}",
    "to_act": "It is {no}{wanted}'s turn",
    "hidden": "{unit} is hidden: {wanted}",
    "seen": "An enemy sees {unit}: {wanted}",
    "rolled": "Dice rolled: {no}{wanted}",
}


class Attempt:
    def __init__(
        self, client: GameClient, sandbox: Sandbox, puzzle: Puzzle | None, illustrator: AnyIllustrator
    ) -> None:
        self._client, self.puzzle, self._illustrator = client, puzzle, illustrator
        self._sandbox = sandbox
        self.controls = controls_for(client)
        self._judged: object = None
        self._search: Job[ActionSequence | None] | None = None
        self._hints = 0
        self._progress: Progress = "open"
        self._checklist: list[tuple[str, bool]] = []

    def _sync(self) -> None:
        """Judges the attempt again, and forgets the hints, if the state has changed."""
        present, puzzle = self._sandbox.present, self.puzzle
        if puzzle and self._judged is not present.state:
            self._judged, self._search, self._hints = present.state, None, 0
            self._progress = puzzle.progress(present)
            facts = Facts(puzzle.rules, present.state, puzzle.start)
            self._checklist = [(goal_text(claim, facts), claim.holds(facts)) for claim in puzzle.goal]

    @property
    def progress(self) -> Progress:
        self._sync()
        return self._progress

    @property
    def checklist(self) -> list[tuple[str, bool]]:
        """Each part of the goal, and whether it is met."""
        self._sync()
        return self._checklist

    def reach(self) -> list[Item]:
        """The reach of the unit that the viewer acts with, in the mode chosen; empty until it is ready."""
        controls, unit_id = self.controls, self.controls.selected
        if unit_id is None or unit_id not in controls.acting or self.progress != "open":
            return []
        _, mode = controls.subject()
        work = partial(controls.presenter.reach, controls.state, unit_id, mode)
        return controls.when_ready(("whole reach", unit_id, mode), work)

    def restart(self) -> None:
        self._client.go_to(0)

    # Hints: first the rules and the end point, then the path, and then the solution is played.

    @property
    def searching(self) -> bool:
        return self._search is not None and not self._search.done

    @property
    def _solution(self) -> ActionSequence | None:
        self._sync()
        return self._search.result() if self._search and self._search.done else None

    @property
    def hint_label(self) -> str:
        return ("Hint", "Another hint", "Show me")[self._hints if self._solution else 0]

    def hint(self) -> None:
        if (solution := self._solution) and self._hints == 2:
            self._play(solution)
        elif solution:
            self._hints += 1
        elif self.puzzle and not self._search:
            self._search, self._hints = Job(partial(self.puzzle.solve, self._sandbox.present.state)), 1

    def _play(self, solution: ActionSequence) -> None:
        self._client.act(*(moment.action for moment in solution))

    def advice(self) -> str:
        solution = self._solution
        if not self._search or self.searching:
            return "Looking for a way…" if self.searching else ""
        if not solution:
            return "No way to the goal was found from here. Undo, or start again."
        events = [event for moment in solution for event in moment.events if event.unit]
        if self._hints == 1:
            rules = dict.fromkeys(rulebook()[it.rule].title for it in events if it.rule in rulebook())
            uses = f"One solution uses these rules: {', '.join(rules)}."
            return f"{uses} The ring marks where it ends." if any(it.path for it in events) else uses
        return " ".join(event.text for event in events if not event.rolls)

    def overlay(self) -> list[Item]:
        events = [event for moment in self._solution or () for event in moment.events if event.path]
        if not events:
            return []
        presenter, last = self._client.presenter, events[-1]
        radius = 1.2 * presenter.radius(self._client.state.unit(str(last.unit)))
        ring = Circle(presenter.ground.pixel(last.path[-1]), radius, palette.COOL, 0.25, 4)
        return [ring, *(self._illustrator.trails(events, palette.COOL) if self._hints > 1 else ())]


def goal_text(claim: Claim, facts: Facts) -> str:
    """One part of a goal, in words."""
    names = {unit.id.casefold(): unit.name for unit in facts.state.units}
    path = claim.name.casefold().split(".")
    owner, fact = (path[0] if len(path) > 1 else ""), path[-1]
    no = "not " if claim.denied else ""
    if claim.place:
        return f"{names.get(owner, owner)} is {no}at the flag"
    wanted = names.get(claim.wanted.casefold(), claim.wanted)
    if (fact, wanted) == ("status", "escaped"):
        return f"{names[owner]} has {no}escaped"
    if wanted == "none" and isinstance(facts.value(claim.name), list):
        wanted = "nobody"
    general = "{name} is {no}{wanted} (now {now})"
    phrases = {**_PHRASES, **facts.rules.demo_support.goal_phrases}
    return phrases.get(fact, general).format(
        unit=names.get(owner, owner),
        no=no,
        wanted=wanted,
        name=f"{names[owner]}'s {fact}" if owner in names else claim.name,
        now=fact_text(facts.value(claim.name)),
    )
