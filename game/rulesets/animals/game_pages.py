"""Rules pages for movement profiles that differ from the published rules, written from their numbers."""

from collections.abc import Iterator

from game.core.game_page import GamePage
from game.rulesets.animals.schema import AnimalSetup, CombatMovement, Movement, Points, Profile, Run, Speed
from game.rulesets.animals.state import Animal, AnimalState

PUBLISHED = Profile(
    combat=CombatMovement(
        points=Points(base=2, stats=("spd_rating",)),
        rotations="ends",
        backing=True,
        backing_cost=-1,
        pivot=2,
        run=Run(after=2, steps=2, attack=2, defense=-2),
    ),
    travel=Movement(points=Points(base=0, stats=("base_move", "spd_bonus"))),
    speeds={"normal": Speed(), "stealth": Speed(divide=2), "running": Speed(add=2, winds=True)},
)
"""The profile that the rulebook's general pages describe."""

_TRAVEL_RULES = ("animals.allowance", "animals.winded")
_MOVE_RULES = (
    "animals.budget",
    "animals.rotate",
    "animals.back",
    "animals.first-step",
    "animals.pivot",
    "animals.run",
)
_STATS = {
    "spd_rating": "SPD Rating",
    "spd_bonus": "SPD Base Bonus",
    "agi_rating": "AGI Rating",
    "str_rating": "STR Rating",
    "base_move": "base move",
}
_ROTATIONS = {
    "start": "Rotations come only before the first step, so the steps are in one straight line.",
    "ends": "Rotations come before the steps or after them, so the steps are in one straight line.",
    "anywhere": "Rotations may come at any point of the move.",
}


def pages(setup: AnimalSetup) -> list[GamePage]:
    """The pages of the profiles that the scenario's units use."""
    names = dict.fromkeys(unit.movement or setup.movement for unit in setup.units)
    found = (_page(name, setup.profiles[name], combat) for name in names for combat in (True, False))
    return [page for page in found if page]


def page_for(setup: AnimalSetup, rule_id: str, state: AnimalState, animal: Animal) -> GamePage | None:
    """The page of an animal's profile, if the rule is about moving and its general page would be untrue."""
    if rule_id not in (*_MOVE_RULES, *_TRAVEL_RULES):
        return None
    name = animal.stats.movement or setup.movement
    return _page(name, setup.profiles[name], state.phase == "combat" and rule_id not in _TRAVEL_RULES)


def _page(name: str, profile: Profile, combat: bool) -> GamePage | None:
    if combat and profile.combat != PUBLISHED.combat:
        sentences = [*_moving(profile.combat, "Movement Points (MP)"), *_options(profile.combat)]
    elif not combat and (profile.travel, profile.speeds) != (PUBLISHED.travel, PUBLISHED.speeds):
        speeds = (_speed(*speed) for speed in profile.speeds.items())
        sentences = [*_moving(profile.travel, "Movement Allowance (MA)"), *speeds]
    else:
        return None
    # A changed copy of the bundled profile inherits a description that is no longer true.
    own_words = (
        [profile.description] if profile.description and "published rules" not in profile.description else []
    )
    title = f"{_words(name).capitalize()} movement {'in' if combat else 'out of'} combat"
    return GamePage(title, (*own_words, *sentences), replaces_rule=True)


def _moving(movement: Movement, points_name: str) -> Iterator[str]:
    terms = [f"its {_STATS.get(stat, _words(stat))}" for stat in movement.points.stats]
    if movement.points.base or not terms:
        terms.insert(0, str(movement.points.base))
    yield f"{points_name} for each turn: {' plus '.join(terms)}."
    yield f"A step ahead costs what its ground does, and each rotation costs {movement.rotation_cost}."
    yield _ROTATIONS[movement.rotations]
    if movement.first_step:
        yield "The first step ahead is allowed whatever it costs."
    else:
        yield "Even the first step must be paid for in full."
    if not movement.backing:
        yield "There is no Backing."
    else:
        extra = movement.backing_cost
        price = f"{abs(extra)} {'more' if extra > 0 else 'less'} than" if extra else "the same as"
        yield f"A move may finish with one step back, which costs {price} a step ahead and ends the turn."


def _options(movement: CombatMovement) -> Iterator[str]:
    if movement.rotations == "ends" and movement.pivot:
        yield f"With the Pivot option a move may bend once, by at most {movement.pivot} of its rotations."
    else:
        yield "The Pivot option adds nothing."
    if run := movement.run:
        yield (
            f"With the Run option, {run.after} or more steps ahead may end with up to {run.steps} free. "
            f"An attack at the end of a Run has {run.attack:+} Attack, and gives {run.defense:+} Defense."
        )
    else:
        yield "There is no Run."


def _speed(name: str, speed: Speed) -> str:
    allowance = (
        "the allowance" if speed.divide == 1 else f"the allowance divided by {speed.divide}, rounded down"
    )
    if speed.add:
        allowance += f", {'plus' if speed.add > 0 else 'minus'} {abs(speed.add)}"
    winded = " The next turn must be at a speed that does not tire." if speed.winds else ""
    return f"{_words(name).capitalize()} speed: {allowance}.{winded}"


def _words(name: str) -> str:
    return name.replace("_", " ")
