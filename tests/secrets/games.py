"""Small games with secrets. `ann` and `bob` are ours; `eve` and one more are theirs."""

import json

from game.session.opening import open_game
from tests.helpers import write_field, write_table

RULE_SETS = ("animals", "infantry", "custom")

_OPEN = ["." * 12] * 12
_SCREEN = '<object id="2" type="blocks_sight" x="400" y="60"><polyline points="0,0 0,280"/></object>'
_ATTACKS = {"animals": "{} attack {} bite", "infantry": "{} fire {}", "custom": "{} attack {} hit"}
_CUSTOM = {
    "modes": {"march": {"points": 4, "steps": {"ahead": {}}, "zones": {"stop": True}}},
    "attacks": {"hit": {"range": 1, "roll": "1d6", "needs": 4, "damage": "1d6"}},
    "types": {"piece": {"modes": ["march"], "counters": {"hp": 9}, "zone": True, "attacks": ["hit"]}},
}


def unit(rule_set, name, side, at, **fields):
    """`at` is a cell. On a table it stands for a point 5 cm to a column and 3 cm to a row."""
    if rule_set == "infantry":
        given = {
            "type": "rifle_squad",
            "at": [5 * at[0] + 2, 3 * at[1] + 3],
            "sight_cm": 5 * fields.pop("sight", 4),
        }
    elif rule_set == "animals":
        given = {"type": "rabbit", "at": at, "facing": "N", "sight": 3}
    else:
        given = {"type": "piece", "at": at, "facing": "N", "sight": 3}
    return {"id": name, "side": side} | given | fields


def game_of(folder, rule_set, units, **fields):
    path = write_table(folder, _SCREEN) if rule_set == "infantry" else write_field(folder, _OPEN)
    rules = _CUSTOM if rule_set == "custom" else {}
    scenario = {"map": path.name, "rules": rule_set, "units": units} | rules | fields
    (folder / "scenario.yaml").write_text(json.dumps(scenario))
    return open_game(folder / "scenario.yaml", 1)


def pair_of_games(folder, rule_set, secrecy, chance):
    """Two games whose last unit differs in id, place and strength; its two ids; and the text of an attack."""
    hidden = secrecy == "hidden"
    shared = [
        unit(rule_set, "ann", "us", (1, 2)),
        unit(rule_set, "bob", "us", (1, 5)),
        unit(rule_set, "eve", "them", (4, 11)),
    ]
    ids, games = ("lurker", "skulker"), []
    for name in ids:
        at = chance.randrange(4 if hidden else 9, 12), chance.randrange(10)
        left = chance.randrange(2, 6)
        strength = {
            "animals": {"hp": left},
            "infantry": {"figures": left},
            "custom": {"counters": {"hp": left}},
        }[rule_set]
        secret = unit(rule_set, name, "them", at, hidden=hidden, **strength)
        switches = {} if hidden else {secrecy: True}
        games.append(game_of(folder, rule_set, [*shared, secret], **switches))
    return games, ids, _ATTACKS[rule_set]
