"""Carrying out an animal's action."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from game.core import ending
from game.core.actions import Attack, Declare, End
from game.core.events import Event, Refusal
from game.core.ruleset import Accepted
from game.core.state import Outcome
from game.core.wording import Fact
from game.movement.board.move_grammar import WALK
from game.movement.board.mover import Mover, Pose
from game.rulesets.animals import attacks, turn_order
from game.rulesets.animals.actions import Action, AnimalMove, Dodge
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.move_grammar import BACK, RUN, AnimalMoveRules, AnimalMoveState
from game.rulesets.animals.schema import STEALTH
from game.rulesets.animals.state import Animal, AnimalState


def act(context: AnimalContext, state: AnimalState, action: Action) -> Accepted[AnimalState] | Refusal:
    animal = state.unit(action.unit)
    if not animal.in_play:
        return Refusal("animals.turn", f"{animal.name} is no longer on the board.")
    if animal.id != state.turn.unit:
        whose = state.unit(state.turn.unit).name if state.turn.unit else "somebody else"
        return Refusal("animals.turn", f"It is {whose}'s turn, not {animal.name}'s.")
    execution = _Execution(context, state, animal.id)
    return execution.take(action) or Accepted(execution.state, tuple(execution.events))


def interrupted_move(
    context: AnimalContext, state: AnimalState, unit_id: str, letters: str
) -> Accepted[AnimalState]:
    """Carry out the legal beginning of a move that an ambush has cut short."""
    execution, mover = _Execution(context, state, unit_id), context.mover(state, state.unit(unit_id))
    execution.make_move(mover, cast(list[Pose], mover.poses(letters)), catches=False)
    return Accepted(execution.state, tuple(execution.events))


class _Execution:
    """One action as it unfolds. Whatever could refuse it is checked before anything happens."""

    def __init__(self, context: AnimalContext, state: AnimalState, unit_id: str) -> None:
        self.context, self.state, self.unit_id = context, state, unit_id
        self.events: list[Event] = []

    @property
    def animal(self) -> Animal:
        return self.state.unit(self.unit_id)

    def take(self, action: Action) -> Refusal | None:
        match action:
            case AnimalMove():
                return self._move(action)
            case Attack():
                if refusal := self._attack_refusal(self.animal, action, running=False):
                    return refusal
                self._attack(action, attacks.ATTACK)
            case Dodge():
                return self._dodge(action.tactic)
            case Declare():
                return self._declare(action.mode)
            case End():
                self._log("animals.turn", "{unit} ends its turn.")
                self._adopt(turn_order.pass_turn(self.context, self.state))
        return None

    def _declare(self, typed: str) -> Refusal | None:
        state, animal = self.state, self.animal
        speed = self.context.speed_named(state, animal, typed)
        if state.phase == "combat":
            return Refusal("animals.allowance", "Speeds belong to pursuit and exploration.")
        if state.turn.speed or state.turn.moved:
            return Refusal("animals.allowance", "The speed is chosen once, before the move.")
        if refusal := self.context.speed_refusal(state, animal, speed):
            return refusal
        self.state = replace(state, turn=replace(state.turn, speed=speed))
        budget = self.context.budget(state, animal, speed)
        self._log(
            "animals.allowance",
            "{unit} chooses[ {unit_speed}] speed[, with {unit_budget} MA].",
            unit_speed=speed.replace("_", " "),
            unit_budget=budget,
        )
        return None

    def _dodge(self, name: str) -> Refusal | None:
        if refusal := attacks.tactic_refusal(self.context, self.state, self.animal, name, running=False):
            return refusal
        tactic, label = self.context.setup.tactics[name], attacks.title(name)
        if tactic.arc:
            return Refusal(attacks.ATTACK, f"{label} is an attack, so it needs a target.")
        state = self.state.with_unit(replace(self.animal, defense=tactic.defense))
        self.state = replace(state, turn=replace(state.turn, attacked=True))
        self._log(
            attacks.ATTACK,
            "{unit} uses {unit_tactic}[: {unit_defense:+} Defense until its next turn].",
            label,
            unit_tactic=label,
            unit_defense=tactic.defense,
        )
        return None

    def _attack_refusal(self, attacker: Animal, attack: Attack, running: bool) -> Refusal | None:
        target = self.state.unit(attack.target)
        refusal = attacks.tactic_refusal(self.context, self.state, attacker, attack.name, running)
        return refusal or attacks.target_refusal(self.context, self.state, attacker, target, attack.name)

    def _attack(self, attack: Attack, rule: str) -> None:
        self.state = replace(self.state, turn=replace(self.state.turn, attacked=True))
        self._strike(self.animal, self.state.unit(attack.target), attack.name, rule)

    def _strike(self, attacker: Animal, target: Animal, tactic: str, rule: str) -> None:
        self._adopt(attacks.strike(self.context, self.state, attacker, target, tactic, rule))
        if not self.state.unit(target.id).in_play:
            self._decide(ending.last_side_standing(self.state.units))

    def _move(self, move: AnimalMove) -> Refusal | None:
        mover = self.context.mover(self.state, self.animal)
        poses = mover.held or mover.poses(move.letters)
        if isinstance(poses, Refusal):
            return poses
        end = poses[-1]
        if refusal := mover.stop_refusal(end) or (move.attack and self._charge_refusal(end, move.attack)):
            return refusal
        self.make_move(mover, poses, move.attack)
        return None

    def make_move(
        self, mover: Mover, poses: Sequence[Pose], attack: Attack | None = None, catches: bool = True
    ) -> None:
        state, stealthy = self.state, self.state.turn.speed == STEALTH
        if stealthy != self.animal.stealthy:
            state = state.with_unit(replace(self.animal, stealthy=stealthy))
        self.state = replace(state, turn=replace(state.turn, moved=True))
        self._travel(mover, poses)
        if self.animal.in_play and attack:
            self._attack(attack, attacks.RUNNING)
        if self.state.phase == "pursuit":
            self._arrive(catches)
        if not self.state.outcome.over and (poses[-1].state.kind != WALK or not self.animal.in_play):
            self._adopt(turn_order.pass_turn(self.context, self.state))

    def _charge_refusal(self, end: Pose, attack: Attack) -> Refusal | None:
        if end.state.kind != RUN:
            return Refusal(attacks.RUNNING, "Only a Run moves and attacks in one action.")
        return self._attack_refusal(
            replace(self.animal, at=end.cell, facing=end.facing), attack, running=True
        )

    def _travel(self, mover: Mover, poses: Sequence[Pose]) -> None:
        """Go along the poses, breaking off for each Attack of Opportunity."""
        reached = 0
        for watcher_id, index in mover.provoked(poses).items():
            if index > reached:
                self._advance(mover, poses[reached : index + 1], last=False)
                reached = index
            watcher = replace(self.state.unit(watcher_id), reacted=True)
            self.state = self.state.with_unit(watcher)
            if tactic := self.context.first_tactic(self.state, watcher, poses[index].cell):
                self._strike(watcher, self.animal, tactic, attacks.OPPORTUNITY)
            if not self.animal.in_play:
                return
        self._advance(mover, poses[reached:], last=True)

    def _advance(self, mover: Mover, poses: Sequence[Pose], last: bool) -> None:
        end = poses[-1]
        self.state = self.state.with_unit(replace(self.animal, at=end.cell, facing=end.facing))
        self.events.append(_move_event(self.animal, mover, poses, last))

    def _arrive(self, catches: bool) -> None:
        """End a move in a pursuit with an escape, a capture or neither."""
        animal = self.animal
        terrain = self.context.board(self.state).terrain_at(animal.at)
        if animal.role == "fugitive" and terrain and terrain.refuge:
            self.state = self.state.with_unit(replace(animal, status="escaped"))
            self._log("animals.pursuit", "{unit} reaches a refuge and escapes.", "Escaped")
            self._decide(turn_order.escape(self.state))
        elif animal.role == "pursuer" and catches:
            quarry = [it for it in self.state.animals if it.role == "fugitive" and it.at == animal.at]
            for fugitive in quarry:
                self.state = self.state.with_unit(replace(fugitive, status="caught"))
                self._log("animals.pursuit", "{unit} catches {target}.", "Caught", fugitive)
            if quarry:
                self._decide(Outcome("won", animal.side, f"{quarry[0].name} has been caught."))

    def _decide(self, outcome: Outcome) -> None:
        if outcome.over:
            self._adopt(turn_order.finish(self.context, self.state, outcome))

    def _adopt(self, result: Accepted[AnimalState]) -> None:
        self.state = result.state
        self.events += result.events

    def _log(
        self, rule: str, wording: str, callout: str = "", target: Animal | None = None, **facts: Fact
    ) -> None:
        self.events.append(
            Event.of(
                rule,
                wording,
                self.animal,
                target,
                path=(),
                facings=(),
                rolls=(),
                callout=callout,
                attack=False,
                **facts,
            )
        )


def _move_event(animal: Animal, mover: Mover, poses: Sequence[Pose], last: bool) -> Event:
    """Return the event for a stretch of a move. The last stretch gives the cost of the whole."""
    rules, end = cast(AnimalMoveRules, mover.rules), poses[-1]
    verb = {"walk": "moves", "hop": "hops", "fly": "flies"}[animal.stats.gait]
    rule, deed = rules.points_rule, verb + " to {place}, facing {facing}"
    if len(poses) == 1:
        deed, last = "stays where it is", False
    elif end.state.kind == RUN:
        rule, deed = "animals.run", "runs to {place}, facing {facing}"
    elif end.state.kind == BACK:
        rule, deed = rules.rule("animals.back"), "backs into {place}, facing {facing}"
    elif all(pose.cell == end.cell for pose in poses):
        rule, deed = rules.rule("animals.rotate"), "turns to face {facing}"
    elif end.guaranteed:
        rule, deed = "animals.first-step", "struggles into {place} with all it has, facing {facing}"
    elif cast(AnimalMoveState, end.state).pivoted and rules.rotations != "anywhere":
        rule, deed = "animals.pivot", verb + " to {place} with a pivot, facing {facing}"
    return Event.of(
        rule,
        "{unit} " + deed + ("[ ({cost} of {budget} {points})]." if last else "."),
        animal,
        path=[pose.cell for pose in poses],
        facings=[pose.facing for pose in poses],
        place=f"{end.cell[0]},{end.cell[1]}",
        facing=mover.board.grid.facings[end.facing],
        cost=end.spent // mover.scale,
        budget=int(mover.budget),
        points=mover.points_name,
    )
