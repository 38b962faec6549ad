"""Writes a page for each rule set from config/rulebook, and exports the demos that illustrate them."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from game.content.rulebook import Rule, rulebook
from game.core.ground import Board
from game.render.demo_export import write_gif
from game.rulesets import rule_set
from game.session.demo.catalogue import bundled_demos, demo_of
from game.session.demo.reading import load_demo

DOCS = Path(__file__).resolve().parent
PICTURES = {
    "animals.arcs": "arcs",
    "animals.budget": "moving",
    "animals.pivot": "pivot",
    "infantry.declare": "three-moves",
    "infantry.obstacle": "obstacles",
}
"""The demo that is exported under each of these rules."""

_WIDTH = 520
_OPENINGS = {
    "animals": (
        "# The animal rules",
        "Animals move and fight on hexes or squares, by the movement rules of Bunnies & Burrows "
        "(3rd edition) as a fan site gives them, with that site's homebrew options, which are off by "
        "default. "
        "Hexside is not an official product of that game.",
        "An action writes a move as letters: `F` is a step ahead, `L` and `R` are rotations, `B` is Backing "
        "and `+` is a free step of a Run. The numbers are data, in `config/rules/animals.yaml`.",
    ),
    "infantry": (
        "# The infantry rules",
        "Squads move and shoot on a table with no grid, by the movement rules of a Second World War "
        "miniatures game. Hexside is not an official product of that game.",
        "Distances are in centimetres. The numbers are data, in `config/rules/infantry.yaml`.",
    ),
    "custom": (
        "# The custom rules",
        "`rules: custom` plays a board game that is described wholly in YAML: its modes of moving, its "
        "attacks and its unit types. These are the rules that every such game shares.",
        "An action writes a move as compass directions, each a step, with `L` and `R` for rotations.",
    ),
}
_ORIGINS = (
    "Refusals, the log and [demos](demos.md) name each rule by its id. Each statement has an origin: "
    "**Published** is the game's own rule, a **Ruling** fills a gap in it, and **House** is what Hexside "
    "adds so that a game can be played to its end."
)


def page(rules: str) -> str:
    title, *opening = _OPENINGS[rules]
    own = {name: rule for name, rule in rulebook().items() if name.startswith(f"{rules}.")}
    common = ("board.", "game.") if rule_set(rules).ground_kind is Board else ("game.",)
    shared = {name: rule for name, rule in rulebook().items() if name.startswith(common)}
    blocks = [
        "<!-- Written by `python tasks.py docs` from config/rulebook. Edit the rules there. -->",
        title,
        *(_wrapped(paragraph) for paragraph in (*opening, _ORIGINS)),
        *(block for name, rule in (own | shared).items() for block in _section(name, rule)),
    ]
    return "\n\n".join(blocks) + "\n"


def _section(rule_id: str, rule: Rule) -> Iterator[str]:
    names, found = {path: name for name, path in bundled_demos().items()}, demo_of(rule_id)
    yield f"## {rule.title}"
    yield f"`{rule_id}`" + (f" · `hexside demo {names[found[0]]}`" if found else "")
    yield "\n".join(_wrapped(f"- **{it.origin.title()}.** {it.text}", "  ") for it in rule.statements)
    if rule_id in PICTURES:
        yield f"![{rule.title}, step by step](pictures/{PICTURES[rule_id]}.gif)"


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 110, subsequent_indent=indent, break_on_hyphens=False)


def write_rules_pages() -> None:
    for rules in _OPENINGS:
        (DOCS / f"{rules}.md").write_text(page(rules), "utf-8", newline="\n")
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name in PICTURES.values():
        write_gif(load_demo(bundled_demos()[name]), DOCS / "pictures" / f"{name}.gif", _WIDTH)
