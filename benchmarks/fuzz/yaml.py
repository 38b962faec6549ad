"""Mutates scenarios and types files. Each must be refused with its place, or else play."""

import random
import re
import sys
from pathlib import Path

from benchmarks.fuzz.runner import NUMBERS, ODD_TEXT, main, mutate_bytes, play_on, scenarios
from game.content.scenario import Scenario
from game.core.bundled import CONFIG
from game.core.problems import BadFile
from game.session.checking import check_file
from game.session.opening import open_game

_SYNTAX = (
    *(
        "[]",
        "{}",
        "[[]]",
        "{a: b}",
        "[1, 2, 3]",
        "[{}, x]",
        "~",
        "&a x",
        "*a",
        "&a [*a]",
        "<<: *a",
        "!!binary x",
    ),
    *(
        "? [a]",
        "|",
        ">",
        "'",
        '"',
        '"\\U99999999"',
        '"\\ud800"',
        '"\\0"',
        "\t",
        "#",
        ":",
        "- ",
        "---",
        "%YAML 9.9",
    ),
)
_FIELDS = (
    *(
        "extends",
        "types",
        "terrain",
        "tactics",
        "profiles",
        "modes",
        "numbers",
        "options",
        "objectives",
        "token",
    ),
    *(
        "movement",
        "phase",
        "role",
        "hp",
        "wounds",
        "spd_rating",
        "base_cm",
        "figures",
        "broken",
        "obstacles_off",
    ),
)
_WORD = re.compile(r"[\w.-]+")
_VALUE = re.compile(r"(?<=: )(?:\[[^\]\n]*\]|[^,}\n]+)")
_NUMBER = re.compile(r"(?<![\w#])\d+")


def trial(chance: random.Random, folder: Path) -> bool:
    scenario = chance.choice(scenarios())
    files = _files(scenario)
    name = chance.choice(("scenario", *files))
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        files[name] = _mutate(files[name], chance)
    for stem, text in files.items():
        data = text.encode(chance.choice(("utf-8", "utf-8", "utf-16")), "surrogatepass")
        damaged = stem == name and chance.random() < 0.1
        (folder / f"{stem}.yaml").write_bytes(mutate_bytes(data, chance) if damaged else data)
    try:
        if chance.random() < 0.2:
            check_file(folder / f"{name}.yaml")
        game = open_game(folder / "scenario.yaml", seed=1)
    except BadFile as error:
        assert error.problems and all(problem.text for problem in error.problems)
        return False
    play_on(game, chance, 4)
    return True


def _files(scenario: Scenario) -> dict[str, str]:
    """A bundled scenario that lists copies of the bundled config as its own types files."""
    text = re.sub(r"(?m)^map: .*", f"map: '{scenario.map.path.as_posix()}'", scenario.path.read_text("utf-8"))
    config = {
        "terrain": "terrain",
        "rules": f"rules/{scenario.rules.name}",
        "units": f"units/{scenario.rules.name}",
    }
    copies = {stem: (CONFIG / f"{name}.yaml").read_text("utf-8") for stem, name in config.items()}
    return {"scenario": f"{text}types: [terrain.yaml, rules.yaml, units.yaml]\n", **copies}


def _mutate(text: str, chance: random.Random) -> str:
    lines, words = text.split("\n"), _WORD.findall(text) or ["x"]
    anything = chance.choice(chance.choice((NUMBERS, ODD_TEXT, _SYNTAX, words)))
    index = chance.randrange(len(lines))
    match chance.randrange(8):
        case 0:
            del lines[index]
        case 1:
            lines.insert(index, chance.choice(lines))
        case 2:
            indent = re.split(r"\S", lines[index])[0]
            lines.insert(index, f"{indent}{chance.choice(_FIELDS)}: {anything}")
        case 3:
            lines[index] = lines[index].replace("}", f", {chance.choice(_FIELDS)}: {anything}}}", 1)
        case 4:
            return _replace(_NUMBER, text, chance.choice(NUMBERS), chance)
        case _:
            return _replace(chance.choice((_WORD, _VALUE)), text, anything, chance)
    return "\n".join(lines)


def _replace(pattern: re.Pattern[str], text: str, new: str, chance: random.Random) -> str:
    start, end = chance.choice([found.span() for found in pattern.finditer(text)] or [(0, 0)])
    return text[:start] + new + text[end:]


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
