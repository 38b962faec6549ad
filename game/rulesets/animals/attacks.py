"""`animals.attack`: who can be hit, how likely that is, and the dice."""

from dataclasses import replace
from functools import cache

from game.core.dice import FACES, chance_of
from game.core.events import Event, Refusal, Roll
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted
from game.core.wording import Fact
from game.movement.board.ground_layers import EDGE_RULE
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.schema import Run, Tactic
from game.rulesets.animals.state import Animal, AnimalState

ATTACK, RUNNING, OPPORTUNITY = "animals.attack", "animals.running-attack", "animals.opportunity"


def title(name: str) -> str:
    """Return a tactic's or a speed's name as it stands in a sentence."""
    return name.replace("_", " ").title()


def attack_bonus(attacker: Animal, tactic: Tactic, run: Run | None = None) -> int:
    return attacker.stats.agi_rating + tactic.attack + (run.attack if run else 0) + attacker.attack_modifier


def defense_bonus(target: Animal) -> int:
    return target.stats.spd_rating + target.defense


def damage(attacker: Animal, tactic: Tactic, die: int) -> int:
    return max(attacker.stats.str_rating + tactic.damage + die, 0)


def chance_to_hit(attacker: Animal, target: Animal, tactic: Tactic, run: Run | None = None) -> float:
    return _chance(attack_bonus(attacker, tactic, run) - defense_bonus(target))


@cache
def _chance(edge: int) -> float:
    """Return the chance to hit when the attacker's bonus is so much higher than the defender's.

    >>> round(_chance(0) * 36)
    21
    """
    return sum(chance_of(defence - edge) for defence in range(1, FACES + 1)) / FACES


def tactic_refusal(
    context: AnimalContext, state: AnimalState, animal: Animal, name: str, running: bool
) -> Refusal | None:
    """Return why an animal may not use a tactic, whoever the target. Raises `BadCall` for an unknown one."""
    if name not in context.setup.tactics:
        raise BadCall(unknown("tactic", name, context.setup.tactics))
    if state.phase != "combat":
        return Refusal("animals.allowance", "Attacks and Dodges belong to combat.")
    if state.turn_of(animal).attacked:
        return Refusal("animals.turn", f"{animal.name} has already attacked or dodged in this turn.")
    if name not in animal.stats.tactics:
        return Refusal(ATTACK, f"{title(name)} is not one of {animal.name}'s tactics.")
    if running and not state.options.running_attack:
        return Refusal(RUNNING, "Attacking at the end of a Run needs the Attack While Running option.")
    if running and context.setup.tactics[name].arc != "directly_ahead":
        return Refusal(RUNNING, "A runner may use only a tactic that attacks Directly Ahead alone.")
    return None


def target_refusal(
    context: AnimalContext, state: AnimalState, attacker: Animal, target: Animal, name: str
) -> Refusal | None:
    tactic = context.setup.tactics[name]
    if tactic.arc is None:
        return Refusal(ATTACK, f"{title(name)} attacks nobody.")
    if target.id == attacker.id:
        return Refusal(ATTACK, "An animal cannot attack itself.")
    if not target.in_play:
        return Refusal(ATTACK, f"{target.name} is no longer on the board.")
    if target.at not in context.struck(state, attacker, tactic):
        if target.at in context.arc(attacker.at, attacker.facing, tactic.arc):
            direction = context.grid.neighbours(attacker.at).index(target.at)
            edges = context.board(state).crossing(attacker.at, direction).edges
            wall = next(kind for kind in edges if kind.impassable)
            return Refusal(EDGE_RULE, f"{title(name)} does not reach across the {wall.label}.")
        where = "in a cell next door" if tactic.arc == "around" else title(tactic.arc)
        return Refusal(ATTACK, f"{title(name)} reaches only what is {where}, and {target.name} is not.")
    return None


def strike(
    context: AnimalContext, state: AnimalState, attacker: Animal, target: Animal, name: str, rule: str
) -> Accepted[AnimalState]:
    """Roll an attack that has been allowed. The rule says whether it is ordinary, running or an opening."""
    tactic = context.setup.tactics[name]
    run = context.setup.profile(attacker.stats).combat.run if rule == RUNNING else None
    attack_die, dice = state.dice.roll(unit=attacker.id, purpose="attack")
    defense_die, dice = dice.roll(unit=target.id, purpose="defense")
    attack, defense = attack_bonus(attacker, tactic, run), defense_bonus(target)
    hit = attack + attack_die >= defense + defense_die
    rolls = [Roll(attack_die, "Attack", hit), Roll(defense_die, "Defense", not hit)]
    verb = {ATTACK: "attacks", RUNNING: "charges", OPPORTUNITY: "seizes an opening on"}[rule]
    wording = "{unit} " + verb + " {target}[ with {unit_tactic}]"
    wording += "[ at {unit_modifier:+}][: Attack {unit_score} against Defense {target_score}]. "
    facts: dict[str, Fact] = {
        "unit_tactic": title(name),
        "unit_score": _sum(attack_die, attack),
        "target_score": _sum(defense_die, defense),
    }
    if attacker.attack_modifier:
        facts["unit_modifier"] = attacker.attack_modifier
    if hit:
        die, dice = dice.roll(unit=attacker.id, purpose="damage")
        rolls.append(Roll(die, "Damage"))
        dealt = damage(attacker, tactic, die)
        hp = max(target.hp - dealt, 0)
        state = state.with_unit(replace(target, hp=hp, status=target.status if hp else "out"))
        wording += "A hit[ for {target_damage}]"
        wording += "[, and {target} has {target_hp} HP left]." if hp else ", and {target} is out."
        facts |= {"target_damage": dealt, "target_hp": hp}
        callout = f"-{dealt}"
    else:
        wording, callout = wording + "A miss.", "Miss"
    if rule != OPPORTUNITY and (guard := tactic.defense + (run.defense if run else 0)):
        state = state.with_unit(replace(attacker, defense=guard))
        wording += "[ {unit} has {unit_defense:+} Defense until its next turn.]"
        facts["unit_defense"] = guard
    event = Event.of(
        rule,
        wording,
        attacker,
        target,
        path=(),
        facings=(),
        rolls=rolls,
        callout=callout,
        attack=True,
        **facts,
    )
    return Accepted(replace(state, dice=dice), (event,))


def _sum(die: int, bonus: int) -> str:
    return f"{die + bonus} ({die}{bonus:+})" if bonus else str(die)
