"""Taking an action."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import ending
from game.core.events import Event, Refusal
from game.core.ruleset import Accepted
from game.core.state import Outcome
from game.rulesets.animals import attacks, order
from game.rulesets.animals.actions import Action, Attack, Declare, Dodge, End, Move
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.mover import Mover, Pose
from game.rulesets.animals.state import Animal, AnimalState


def act(arena: Arena, state: AnimalState, action: Action) -> Accepted[AnimalState] | Refusal:
    animal = state.unit(action.unit)
    if not animal.in_play:
        return Refusal("animals.turn", f"{animal.name} is no longer on the board.")
    if animal.id != state.turn.unit:
        whose = state.unit(state.turn.unit).name if state.turn.unit else "nobody"
        return Refusal("animals.turn", f"It is {whose}'s turn, not {animal.name}'s.")
    play = _Play(arena, state, animal.id)
    return play.take(action) or Accepted(play.state, tuple(play.events))


class _Play:
    """One action as it unfolds. Whatever could refuse it is checked before anything happens."""

    def __init__(self, arena: Arena, state: AnimalState, unit_id: str) -> None:
        self.arena, self.state, self.unit_id = arena, state, unit_id
        self.events: list[Event] = []

    @property
    def animal(self) -> Animal:
        return self.state.unit(self.unit_id)

    def take(self, action: Action) -> Refusal | None:
        match action:
            case Move():
                return self._move(action)
            case Attack():
                if refusal := self._bar_to_attack(self.animal, action, running=False):
                    return refusal
                self._attack(action, attacks.ATTACK)
            case Dodge():
                return self._dodge(action.tactic)
            case Declare():
                return self._declare(action.speed)
            case End():
                self._tell("animals.turn", "ends its turn")
                self._go_on(order.pass_turn(self.arena, self.state))
        return None

    def _declare(self, typed: str) -> Refusal | None:
        state, animal = self.state, self.animal
        speed = self.arena.speed_named(state, animal, typed)
        if state.phase == "combat":
            return Refusal("animals.allowance", "Speeds belong to pursuit and exploration.")
        if state.turn.speed or state.turn.moved:
            return Refusal("animals.allowance", "The speed is chosen once, before the move.")
        if refusal := self.arena.bar_to_speed(state, animal, speed):
            return refusal
        self.state = replace(state, turn=replace(state.turn, speed=speed))
        budget = self.arena.budget(state, animal, speed)
        self._tell("animals.allowance", f"chooses {speed.replace('_', ' ')} speed, with {budget} MA")
        return None

    def _dodge(self, name: str) -> Refusal | None:
        if refusal := attacks.bar_to_tactic(self.arena, self.state, self.animal, name, running=False):
            return refusal
        tactic, label = self.arena.setup.tactics[name], attacks.title(name)
        if tactic.arc:
            return Refusal(attacks.ATTACK, f"{label} is an attack, so it needs a target.")
        state = self.state.with_unit(replace(self.animal, defense=tactic.defense))
        self.state = replace(state, turn=replace(state.turn, attacked=True))
        self._tell(attacks.ATTACK, f"uses {label}: {tactic.defense:+} Defense until its next turn", label)
        return None

    def _bar_to_attack(self, attacker: Animal, attack: Attack, running: bool) -> Refusal | None:
        target = self.state.unit(attack.target)
        refusal = attacks.bar_to_tactic(self.arena, self.state, attacker, attack.tactic, running)
        return refusal or attacks.bar_to_target(self.arena, attacker, target, attack.tactic)

    def _attack(self, attack: Attack, rule: str) -> None:
        self.state = replace(self.state, turn=replace(self.state.turn, attacked=True))
        self._strike(self.animal, self.state.unit(attack.target), attack.tactic, rule)

    def _strike(self, attacker: Animal, target: Animal, tactic: str, rule: str) -> None:
        self._go_on(attacks.strike(self.arena, self.state, attacker, target, tactic, rule))
        if not self.state.unit(target.id).in_play:
            self._decide(ending.last_side_standing(self.state.units))

    def _move(self, move: Move) -> Refusal | None:
        mover = self.arena.mover(self.state, self.animal)
        poses = mover.held or mover.poses(move.letters)
        if isinstance(poses, Refusal):
            return poses
        end = poses[-1]
        if refusal := mover.stop(end.cell) or (move.attack and self._bar_to_charge(end, move.attack)):
            return refusal

        self.state = replace(self.state, turn=replace(self.state.turn, moved=True))
        self._travel(mover, poses)
        if self.animal.in_play and move.attack:
            self._attack(move.attack, attacks.RUNNING)
        if self.state.phase == "pursuit":
            self._arrive()
        if not self.state.outcome.over and (end.memory.kind != "walk" or not self.animal.in_play):
            self._go_on(order.pass_turn(self.arena, self.state))
        return None

    def _bar_to_charge(self, end: Pose, attack: Attack) -> Refusal | None:
        if end.memory.kind != "run":
            return Refusal(attacks.RUNNING, "Only a Run moves and attacks in one action.")
        return self._bar_to_attack(replace(self.animal, at=end.cell, facing=end.facing), attack, running=True)

    def _travel(self, mover: Mover, poses: Sequence[Pose]) -> None:
        """Go along the poses, breaking off for each Attack of Opportunity."""
        reached = 0
        for watcher_id, index in mover.provoked(poses).items():
            if index > reached:
                self._advance(mover, poses[reached : index + 1], last=False)
                reached = index
            watcher = replace(self.state.unit(watcher_id), reacted=True)
            self.state = self.state.with_unit(watcher)
            if tactic := self.arena.first_tactic(watcher, poses[index].cell):
                self._strike(watcher, self.animal, tactic, attacks.OPPORTUNITY)
            if not self.animal.in_play:
                return
        self._advance(mover, poses[reached:], last=True)

    def _advance(self, mover: Mover, poses: Sequence[Pose], last: bool) -> None:
        end = poses[-1]
        self.state = self.state.with_unit(replace(self.animal, at=end.cell, facing=end.facing))
        rule, text = _account(mover, poses, last)
        path, facings = tuple(pose.cell for pose in poses), tuple(pose.facing for pose in poses)
        self.events.append(Event(rule, text, self.unit_id, path=path, facings=facings))

    def _arrive(self) -> None:
        """The end of a move in a pursuit: an escape, a capture or neither."""
        animal = self.animal
        terrain = self.arena.board.terrain_at(animal.at)
        if animal.role == "fugitive" and terrain and terrain.refuge:
            self.state = self.state.with_unit(replace(animal, status="escaped"))
            self._tell("animals.pursuit", "reaches a refuge and escapes", "Escaped")
            self._decide(order.escape(self.state))
        elif animal.role == "pursuer":
            quarry = [it for it in self.state.animals if it.role == "fugitive" and it.at == animal.at]
            for fugitive in quarry:
                self.state = self.state.with_unit(replace(fugitive, status="caught"))
                self._tell("animals.pursuit", f"catches {fugitive.name}", "Caught", fugitive.id)
            if quarry:
                self._decide(Outcome("won", animal.side, f"{quarry[0].name} has been caught."))

    def _decide(self, outcome: Outcome) -> None:
        if outcome.over:
            self._go_on(order.finish(self.arena, self.state, outcome))

    def _go_on(self, step: Accepted[AnimalState]) -> None:
        self.state = step.state
        self.events += step.events

    def _tell(self, rule: str, deed: str, callout: str = "", target: str | None = None) -> None:
        self.events.append(Event(rule, f"{self.animal.name} {deed}.", self.unit_id, target, callout=callout))


def _account(mover: Mover, poses: Sequence[Pose], last: bool) -> tuple[str, str]:
    """The rule and the sentence for a stretch of a move. The last stretch gives the cost of the whole."""
    manner, end = mover.manner, poses[-1]
    place, facing = f"{end.cell[0]},{end.cell[1]}", mover.footing.board.grid.facings[end.facing]
    verb = {"walk": "moves", "hop": "hops", "fly": "flies"}[mover.animal.stats.gait]
    rule, deed = manner.rule("animals.budget"), f"{verb} to {place}, facing {facing}"
    if len(poses) == 1:
        return rule, f"{mover.animal.name} stays where it is."
    if end.memory.kind == "run":
        rule, deed = "animals.run", f"runs to {place}, facing {facing}"
    elif end.memory.kind == "back":
        rule, deed = manner.rule("animals.back"), f"backs into {place}, facing {facing}"
    elif all(pose.cell == end.cell for pose in poses):
        rule, deed = manner.rule("animals.rotate"), f"turns to face {facing}"
    elif end.guaranteed:
        rule, deed = "animals.first-step", f"struggles into {place} with all it has, facing {facing}"
    elif end.memory.pivoted and manner.rotations != "anywhere":
        rule, deed = "animals.pivot", f"{verb} to {place} with a pivot, facing {facing}"
    cost = f" ({end.spent} of {mover.budget} {mover.points})" if last else ""
    return rule, f"{mover.animal.name} {deed}{cost}."
