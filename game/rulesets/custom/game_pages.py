"""The rules pages of a custom game's modes, attacks and turns, written from its data."""

from collections.abc import Iterable, Iterator, Mapping

from game.core.costs import Cost
from game.core.game_page import GamePage
from game.core.phrases import capitalised, counted
from game.geometry.grid import Grid, compass
from game.movement.board.ground_layers import EDGE_RULE
from game.movement.board.points import points_text
from game.rulesets.custom import rule_ids
from game.rulesets.custom.attacks import ARC_WORDS
from game.rulesets.custom.move_grammar import BEARING_WORDS, BEARINGS
from game.rulesets.custom.odds import chance_to_hit
from game.rulesets.custom.schema import AttackType, CustomSetup, Mode, PointsFormula
from game.rulesets.custom.state import CustomPiece
from game.rulesets.custom.values import Price, cost_of

Clause = tuple[str, str]
"""The id of a rule, and a sentence that says what a mode makes of it."""

_ROAD_RULE = "board.road"
_ORDERS = {
    "listed": "Units take their turns one at a time, in the order in which the scenario lists them.",
    "alternating": "The sides alternate. Each picks one unit that has not yet acted in the round.",
    "side": "A whole side acts at once: its units move and attack in any order, until its turn ends.",
}


def pages(setup: CustomSetup, grid: Grid) -> list[GamePage]:
    """A page for the turns, and one for each mode and attack that the scenario's units have."""
    modes = dict.fromkeys(name for unit in setup.units for name in unit.modes)
    attacks = dict.fromkeys(name for unit in setup.units for name in unit.attacks)
    return [
        _turns_page(setup),
        *(
            _mode_page(setup, grid, name, any(it.faces for it in setup.units if name in it.modes))
            for name in modes
        ),
        *(
            GamePage(capitalised(setup.attack_label(name)), (attack_text(setup.attacks[name]),))
            for name in attacks
        ),
    ]


def page_for(
    setup: CustomSetup, grid: Grid, rule_id: str, unit: CustomPiece | None, mode: str | None
) -> GamePage | None:
    """The page that bears on a rule for a unit: that of the turns, of its attacks, or of its mode."""
    if rule_id == rule_ids.TURN:
        return _turns_page(setup)
    if unit is None or not (rule_id.startswith("custom.") or rule_id in (EDGE_RULE, _ROAD_RULE)):
        return None
    if rule_id == rule_ids.ATTACK:
        texts = [
            f"{capitalised(setup.attack_label(name))}: {attack_text(setup.attacks[name], unit.stats.faces)}"
            for name in dict.fromkeys(unit.stats.attacks)
        ]
        return GamePage(f"{unit.name}'s attacks", tuple(texts or [f"{unit.name} has no attacks."]))
    name = mode if mode is not None and mode in unit.stats.modes else unit.mode
    return _mode_page(setup, grid, name, unit.stats.faces, unit, rule_id)


def attack_text(attack: AttackType, faces: bool = True) -> str:
    """An attack's description and numbers."""
    arc = f", {ARC_WORDS[attack.arc]}" if faces else ""
    return " ".join(filter(None, (attack.description, f"Range {attack.range}{arc}.", dice_text(attack))))


def dice_text(attack: AttackType) -> str:
    """What an attack needs to hit, and its damage."""
    damage = attack.damage if attack.damage.count else attack.damage.bonus
    if attack.roll is None or chance_to_hit(attack) == 1:
        return f"Always hits, for {damage} damage."
    return f"Hits with {attack.needs} or more on {attack.roll}, for {damage} damage."


def _turns_page(setup: CustomSetup) -> GamePage:
    game = setup.game
    sentences = [
        _ORDERS[game.order],
        f"A cell holds {counted(game.stacking, 'unit')} at most when a move ends.",
    ]
    if game.cell:
        sentences.append(f"One cell stands for {game.cell}.")
    if setup.round_limit:
        sentences.append(f"The game ends after {counted(setup.round_limit, 'round')}.")
    return GamePage("Turns", tuple(sentences))


def _mode_page(
    setup: CustomSetup, grid: Grid, name: str, faces: bool, unit: CustomPiece | None = None, rule_id: str = ""
) -> GamePage:
    """The author's own words come first, and then the clauses of the rule that was asked about."""
    mode = setup.modes[name]
    clauses = [
        *_points(mode, setup.game.points, unit),
        *(
            _facing(mode, grid)
            if faces
            else [(rule_ids.STEP, "It has no facing, and steps in any direction.")]
        ),
        *_steps(mode, grid),
        *(_flight() if mode.flies else (*_ground(setup, mode), *_zones(mode))),
    ]
    clauses.sort(key=lambda clause: clause[0] != rule_id)
    sentences = (mode.description, *(sentence for _, sentence in clauses))
    return GamePage(capitalised(setup.mode_label(name)), tuple(filter(None, sentences)))


def _points(mode: Mode, word: str, unit: CustomPiece | None) -> Iterator[Clause]:
    points = mode.points
    if not isinstance(points, PointsFormula):
        yield rule_ids.POINTS, f"A unit has {points_text(points)} {word} a turn."
    else:
        text = f"Each turn, a unit has {word} equal to its {_words(points.stat)}"
        if points.times != 1:
            text += f" times {points_text(points.times)}, rounded up"
        if points.add:
            text += f", {'plus' if points.add > 0 else 'minus'} {points_text(max(points.add, -points.add))}"
        own = f" {unit.name} has {points_text(mode.budget(unit.stats.stats))}." if unit else ""
        yield rule_ids.POINTS, f"{text}.{own}"
    if mode.first_step:
        yield (
            rule_ids.POINTS,
            f"A turn's move of just one step is allowed whatever it costs, and takes all the {word}.",
        )


def _facing(mode: Mode, grid: Grid) -> Iterator[Clause]:
    ways = []
    for bearing in BEARINGS[len(grid.facings)]:
        if step := mode.steps.get(bearing):
            notes = {f"{points_text(step.extra)} more": step.extra, "turning to face that way": step.turns}
            aside = ", ".join(note for note, holds in notes.items() if holds)
            ways.append(f"{BEARING_WORDS[bearing]} ({aside})" if aside else BEARING_WORDS[bearing])
    yield rule_ids.STEP, f"It steps only {_listed(ways, 'or')}." if ways else "It takes no steps."
    if mode.max_rotations == 0:
        yield rule_ids.ROTATE, "It may not rotate."
    else:
        price = f"costs {points_text(mode.rotation_cost)}" if mode.rotation_cost else "is free"
        yield rule_ids.ROTATE, f"Each rotation {price}."
        if mode.straight:
            yield rule_ids.ROTATE, f"It needs {counted(mode.straight, 'step')} before each rotation."
        if mode.max_rotations:
            yield rule_ids.ROTATE, f"It makes at most {counted(mode.max_rotations, 'rotation')} in a turn."
    if mode.turns_when_stuck:
        yield rule_ids.ROTATE, "With no legal move, it may make one rotation as its whole move."


def _steps(mode: Mode, grid: Grid) -> Iterator[Clause]:
    if mode.min_steps:
        yield (
            rule_ids.DISTANCE,
            f"Its first move of a turn needs {counted(mode.min_steps, 'step')}, if it can move at all.",
        )
    if mode.headings:
        headings = {compass(name): price for name, price in mode.headings.items()}
        yield rule_ids.STEP, f"By the direction of a step: {_prices(headings, ' more')}."
    if grid.shape != "square":
        return
    if not mode.diagonal:
        yield rule_ids.STEP, "It takes no diagonal steps."
    elif len(set(mode.diagonal)) > 1:
        extras = _listed(map(points_text, mode.diagonal), "and then")
        yield rule_ids.STEP, f"A turn's diagonal steps cost extra by turns: {extras}, over and over."
    elif mode.diagonal[0]:
        yield rule_ids.STEP, f"A diagonal step costs {points_text(mode.diagonal[0])} more."
    if mode.diagonal and not mode.cut_corners and not mode.flies:
        yield rule_ids.TERRAIN, "A diagonal step may not cut the corner of a blocked square."


def _flight() -> Iterator[Clause]:
    yield (
        rule_ids.TERRAIN,
        "It flies: each step costs 1, and nothing on the board is in its way until it lands.",
    )


def _ground(setup: CustomSetup, mode: Mode) -> Iterator[Clause]:
    own = f", except: {_prices(mode.terrain)}" if mode.terrain else ""
    yield rule_ids.TERRAIN, f"A step costs what the terrain that it enters does{own}."
    if mode.stop_in:
        where = _listed(map(_words, mode.stop_in), "or")
        yield rule_ids.STEP, f"No step follows one into {where}, unless that was by road."
    roads = {
        name: price for name, price in mode.edges.items() if name in setup.edges and setup.edges[name].along
    }
    if edges := {name: price for name, price in mode.edges.items() if name not in roads}:
        yield EDGE_RULE, f"Its own costs to cross: {_prices(edges, ' more')}."
    if roads:
        yield _ROAD_RULE, f"Its own costs for a step along: {_prices(roads, barred='not used')}."
    climb = mode.climb
    if climb.up or climb.down:
        yield (
            rule_ids.CLIMB,
            f"Each level up costs {points_text(climb.up)}, and each level down {points_text(climb.down)}.",
        )
    if climb.most is not None:
        yield rule_ids.CLIMB, f"One step goes at most {counted(climb.most, 'level')} up or down."


def _zones(mode: Mode) -> Iterator[Clause]:
    zones, zone = mode.zones, "an enemy's zone of control"
    for price, verb in ((zones.enter, "end"), (zones.leave, "start")):
        if (cost := cost_of(price)) is None:
            yield rule_ids.ZONE, f"No step may {verb} in {zone}."
        elif cost:
            yield rule_ids.ZONE, f"A step that {verb}s in {zone} costs {points_text(cost)} more."
    if zones.stop:
        yield rule_ids.ZONE, f"No step follows one that ends in {zone}."
    if not zones.between:
        yield rule_ids.ZONE, f"No step may both start and end in {zone}."


def _prices(prices: Mapping[str, Price], suffix: str = "", barred: str = "impassable") -> str:
    def text(cost: Cost | None) -> str:
        return barred if cost is None else points_text(cost) + suffix

    return ", ".join(f"{_words(name)} {text(cost_of(price))}" for name, price in prices.items())


def _listed(items: Iterable[str], conjunction: str) -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def _words(name: str) -> str:
    return name.replace("_", " ")
