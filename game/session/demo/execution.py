"""Plays a script with the real rules, and stops at the first step that does not hold."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from game.content.demo_script import Label, Script, ScriptStep, Spot
from game.content.rulebook import Origin, rulebook
from game.content.scenario import Scenario
from game.core import limits, referee
from game.core.events import Event, Refusal
from game.core.problems import BadCall, unknown
from game.core.ruleset import AnyRules
from game.core.secrets.known import known_state
from game.core.state import AnyState
from game.session import permissions
from game.session.demo.claims import claims_of
from game.session.demo.facts import Facts, fact_text
from game.session.demo.overlays import overlay_errors
from game.session.demo.puzzle import Puzzle
from game.session.game import Game, Moment
from game.session.host import Host
from game.session.seats import Seat


@dataclass(frozen=True, eq=False)
class PlayedStep:
    """A step of a script, with the results of playing it."""

    step: ScriptStep
    caption: str
    labels: tuple[Label, ...]
    camera: tuple[Spot, Spot] | None
    before: AnyState
    moments: tuple[Moment, ...] = ()
    """One for each action that is shown."""
    refusal: Refusal | None = None
    puzzle: Puzzle | None = None
    solved_caption: str = ""

    @property
    def state(self) -> AnyState:
        return self.moments[-1].state if self.moments else self.before

    @property
    def events(self) -> tuple[Event, ...]:
        """The step's events, as far as the side that it is `seen_by` is told them."""
        side = self.step.seen_by
        return tuple(
            event for it in self.moments for event in (it.log if side is None else it.events_for(side))
        )

    def as_seen(self, rules: AnyRules) -> "PlayedStep":
        """The step with only what the side that it is `seen_by` knows in its states. It is for drawing."""
        if (side := self.step.seen_by) is None:
            return self
        moments = tuple(replace(it, state=known_state(rules, it.state, side)) for it in self.moments)
        return replace(self, before=known_state(rules, self.before, side), moments=moments)

    @property
    def rule(self) -> str:
        return self.step.rule or self.step.refused or ""

    @property
    def origins(self) -> tuple[Origin, ...]:
        """Where what the caption says comes from: as the step gives it, or else its rule's only origin."""
        if self.step.origin or not self.rule:
            return tuple(dict.fromkeys(self.step.origin))
        origins = {statement.origin for statement in rulebook()[self.rule].statements}
        return tuple(origins) if len(origins) == 1 else ()

    @property
    def unit(self) -> str | None:
        """The id of the unit that the step is mainly about."""
        actor = self.step.do[-1].split()[0] if self.step.do else None
        return self.step.reach or self.step.speeds or actor

    @property
    def scripted(self) -> bool:
        """Whether any of its dice were fixed beforehand."""
        states = [self.before, *(moment.state for moment in self.moments)]
        return any(state.dice.queued and state.dice.drawn < self.state.dice.drawn for state in states)


class BrokenStep(Exception):
    def __init__(self, index: int, keys: tuple[str | int, ...], text: str) -> None:
        super().__init__(f"step {index + 1}: {text}")
        self.keys = ("steps", index, *keys)
        """The path to the faulty value in the demo file."""


def play_script(script: Script, scenario: Scenario) -> tuple[PlayedStep, ...]:
    """Plays every step of a script. Raises `BrokenStep` at the first that does not hold."""
    runner = _ScriptRunner(script, scenario)
    return tuple(runner.play_step(index, step) for index, step in enumerate(script.steps))


def is_dice(moment: Moment) -> bool:
    """Whether the action is `@dice`, which a step's `undo` does not count."""
    return moment.action.casefold().split()[:1] == ["@dice"]


class _ScriptRunner:
    def __init__(self, script: Script, scenario: Scenario) -> None:
        self._seed, self._camera, self._rules = script.seed, script.camera, scenario.rules
        self._game = Game(scenario, script.seed)
        self._index = self._actions = 0

    def play_step(self, index: int, step: ScriptStep) -> PlayedStep:
        self._index, self._camera = index, step.camera or self._camera
        self._check_form(step)
        self._prepare(step)
        before = self._game.state
        moments, refusal = self._act(step)
        facts = Facts(self._rules, self._game.state, before)
        self._check_outcome(step, facts)
        with self._blaming("caption"):
            caption = " ".join(facts.fill(step.caption).split())
        with self._blaming("solved"):
            solved = " ".join(facts.fill(step.solved).split())
        with self._blaming("labels"):
            labels = tuple(it.model_copy(update={"text": facts.fill(it.text)}) for it in step.labels)
        puzzle = self._puzzle(step, facts) if step.goal else None
        if step.dice:
            self._game.queue_dice(())
        return PlayedStep(step, caption, labels, self._camera, before, moments, refusal, puzzle, solved)

    def _broken(self, text: str, *keys: str | int) -> BrokenStep:
        return BrokenStep(self._index, keys, text)

    @contextmanager
    def _blaming(self, *keys: str | int) -> Iterator[None]:
        """Reports a `BadCall` in the block as an error in this field of the step."""
        try:
            yield
        except BadCall as error:
            raise self._broken(str(error), *keys) from None

    def _check_form(self, step: ScriptStep) -> None:
        for field, rule_id in (("rule", step.rule), ("refused", step.refused)):
            if rule_id is not None and rule_id not in rulebook():
                raise self._broken(unknown("rule", rule_id, rulebook()), field)
        if step.refused and not step.do:
            raise self._broken("'refused' needs an action in 'do'", "refused")
        if step.goal and step.do:
            raise self._broken("a puzzle is the viewer's to play; set its scene with 'prepare'", "do")
        for field in ("solution", "solved"):
            if getattr(step, field) and not step.goal:
                raise self._broken(f"{field!r} needs a 'goal'", field)
        self._actions += len(step.prepare) + len(step.do) + len(step.solution)
        if self._actions > limits.DEMO_ACTIONS:
            raise self._broken(f"a demo has at most {limits.DEMO_ACTIONS:,} actions")

    def _prepare(self, step: ScriptStep) -> None:
        if step.restart:
            self._game = Game(self._game.scenario, self._seed)
        if step.undo:
            taken = [n for n in range(1, self._game.cursor + 1) if not is_dice(self._game.moments[n])]
            if step.undo > len(taken):
                raise self._broken(
                    f"{step.undo} cannot be undone; the actions so far are {len(taken)}", "undo"
                )
            self._game.go_to(taken[-step.undo] - 1)
            self._game.queue_dice(())
        for name, on in step.options.items():
            self._play(referee.order("option", name, "on" if on else "off"), "options", name)
        for number, action in enumerate(step.prepare):
            self._play(action, "prepare", number)
        if step.dice:
            self._game.queue_dice(step.dice)

    def _play(self, action: str, *keys: str | int, game: Game | None = None) -> Moment:
        with self._blaming(*keys):
            moment = (game or self._game).play(action)
        if isinstance(moment, Refusal):
            raise self._broken(f"{action[:80]!r} is refused: {moment.text} [{moment.rule}]", *keys)
        return moment

    def _act(self, step: ScriptStep) -> tuple[tuple[Moment, ...], Refusal | None]:
        accepted = step.do[:-1] if step.refused else step.do
        moments = tuple(self._play_shown(step, number) for number in range(len(accepted)))
        if not step.refused:
            return moments, None
        with self._blaming("do", len(accepted)):
            verdict = self._seat_refusal(step, step.do[-1]) or referee.perform(
                self._rules, self._game.state, step.do[-1]
            )
        should = f"{step.do[-1][:80]!r} should be refused under {step.refused}"
        if not isinstance(verdict, Refusal):
            raise self._broken(f"{should}, but it is legal", "refused")
        if verdict.rule != step.refused:
            raise self._broken(f"{should}, but the rule that refuses it is {verdict.rule}", "refused")
        return moments, verdict

    def _play_shown(self, step: ScriptStep, number: int) -> Moment:
        action = step.do[number]
        with self._blaming("do", number):
            if refusal := self._seat_refusal(step, action):
                raise BadCall(f"{action[:80]!r} is refused: {refusal.text} [{refusal.rule}]")
        return self._play(action, "do", number)

    def _seat_refusal(self, step: ScriptStep, action: str) -> Refusal | None:
        if step.seat is None:
            return None
        if step.seat not in self._game.sides:
            raise self._broken(unknown("side", step.seat, self._game.sides), "seat")
        present = Game(self._game.scenario, moments=[Moment("", (), self._game.state)])
        return permissions.why_not(Host(present).view(Seat.for_side(step.seat)), action)

    def _check_outcome(self, step: ScriptStep, facts: Facts) -> None:
        if step.dice and not step.goal and (rolled := facts.value("rolled")) != len(step.dice):
            raise self._broken(f"it scripts {len(step.dice)} of its dice, but it rolls {rolled}", "dice")
        for claim in claims_of(step.expect):
            with self._blaming("expect", claim.name):
                if not claim.holds(facts):
                    raise BadCall(
                        f"{claim.name} should be {claim.asked}, but is {fact_text(facts.value(claim.name))}"
                    )
        if step.seen_by is not None and step.seen_by not in self._game.sides:
            raise self._broken(unknown("side", step.seen_by, self._game.sides), "seen_by")
        seen = facts.state if step.seen_by is None else known_state(self._rules, facts.state, step.seen_by)
        for field, text in overlay_errors(self._rules, seen, step):
            raise self._broken(text, field)

    def _puzzle(self, step: ScriptStep, facts: Facts) -> Puzzle:
        puzzle = Puzzle(self._rules, facts.state, claims_of(step.goal))
        for claim in puzzle.goal:
            with self._blaming("goal", claim.name):
                claim.holds(facts)
        if all(puzzle.met(puzzle.start)):
            raise self._broken("the goal is met before anything is done", "goal")
        return replace(puzzle, given=self._solved(puzzle, step.solution)) if step.solution else puzzle

    def _solved(self, puzzle: Puzzle, actions: Sequence[str]) -> tuple[Moment, ...]:
        game = Game(self._game.scenario, moments=[Moment("", (), puzzle.start)])
        for number, action in enumerate(actions):
            if action.lstrip().startswith("@"):
                raise self._broken("a solution cannot call on the referee", "solution", number)
            progress = puzzle.progress(self._play(action, "solution", number, game=game))
            if progress == "solved":
                return tuple(game.moments[1:])
            if progress == "missed":
                break
        raise self._broken("the solution does not reach the goal in one turn", "solution")
