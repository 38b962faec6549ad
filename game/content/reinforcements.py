"""A unit that `arrives` needs no `at`: it then enters at the middle of its side's zone."""

from game.content.yaml_tree import YamlNode
from game.core.ground import Ground
from game.core.problems import Problem
from game.core.schema import Setup
from game.core.zones import zones_of


def with_stand_in_places(tree: YamlNode) -> YamlNode:
    """The scenario with any `at` for such units, so that it can be validated before its map is known."""
    units = tree.get("units")
    if not any(map(_lacks_place, units.items)):
        return tree
    filled = [
        unit.with_entries(at=YamlNode.of([0, 0], unit.place)) if _lacks_place(unit) else unit
        for unit in units.items
    ]
    return tree.with_entries(units=units.with_value(filled))


def with_entry_places(setup: Setup, ground: Ground, tree: YamlNode, problems: list[Problem]) -> Setup:
    """The setup with the middles of the zones in place of the stand-ins. `tree` is as it was written."""
    lacking = {unit.get("id").text: unit for unit in tree.get("units").items if _lacks_place(unit)}
    if not lacking:
        return setup
    units = list(setup.units)
    for number, unit in enumerate(units):
        if unit.id not in lacking:
            continue
        if own := zones_of(setup, ground, unit.side):
            x, y = ground.locate(own[0].box.centre)
            units[number] = unit.model_copy(update={"at": (round(x), round(y))})
        else:
            text = f"{unit.id} needs the field 'at', since its side has no deployment zone to enter by"
            problems.append(lacking[unit.id].problem(text))
    return setup.model_copy(update={"units": units})


def _lacks_place(unit: YamlNode) -> bool:
    return unit.get("arrives").value is not None and unit.get("at").value is None
