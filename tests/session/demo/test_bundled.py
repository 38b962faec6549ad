"""The bundled demos: they hold, they cover the rules, and their puzzles can be solved."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from game.content.rulebook import rulebook
from game.content.schemas import SCHEMAS
from game.core import referee
from game.core.events import Refusal
from game.core.ground import Board
from game.rulesets.animals.schema import Options
from game.session.demo.catalogue import bundled_demos, chapters, demo_of
from game.session.demo.reading import load_demo
from game.session.game import Game, Moment

loaded = cache(load_demo)
PUZZLES = [
    name for name, chapter in zip(bundled_demos(), chapters(), strict=True) if chapter.kind == "puzzle"
]


def deciding_options(demo, played):
    """The options without which the step's actions would turn out otherwise."""

    def outcome(state):
        said = []
        for action in played.step.do:
            if isinstance(verdict := referee.perform(demo.scenario.rules, state, action), Refusal):
                return [*said, verdict]
            state, said = verdict.state, [*said, verdict.events]
        return said

    start = played.before
    on = [name for name, value in getattr(start, "options", ()) if value]
    without = {name: replace(start, options=start.options.model_copy(update={name: False})) for name in on}
    return {name for name in on if outcome(without[name]) != outcome(start)}


def follows_a_road(ground, path):
    return isinstance(ground, Board) and any(
        ground.crossing(cell, direction).roads
        for cell, following in pairwise(path)
        for direction, neighbour in enumerate(ground.grid.neighbours(cell))
        if neighbour == following
    )


def exercised(demo):
    """What the engine really did. A step's own `rule` counts for nothing."""
    rules = set()
    for played in demo.steps:
        rules |= {event.rule for event in played.events} | (
            {played.refusal.rule} if played.refusal else set()
        )
        rules |= {f"animals.{name.replace('_', '-')}" for name in deciding_options(demo, played)}
        # No event names the arcs, so they count where they are drawn and the engine confirms who is in one.
        if played.step.arcs and any(name.endswith((".ahead", ".behind")) for name in played.step.expect):
            rules.add("animals.arcs")
        if any(follows_a_road(demo.scenario.ground, event.path) for event in played.events):
            rules.add("board.road")
    return rules


@pytest.mark.parametrize("name", bundled_demos())
def test_it_holds_and_its_captions_leave_numbers_to_the_engine(name):
    demo = loaded(bundled_demos()[name])
    assert not demo.scenario.warnings
    for played in demo.steps:
        assert played.caption
        assert not re.search(r"\d", re.sub(r"\{.*?\}", "", played.step.caption))


@pytest.mark.parametrize("rule_id", rulebook())
def test_each_rule_links_to_a_demo_that_exercises_it(rule_id):
    path, step = demo_of(rule_id)
    assert rule_id in exercised(loaded(path))
    assert loaded(path).steps[step].rule == rule_id


def test_each_option_decides_some_step():
    demos = [loaded(path) for path in bundled_demos().values()]
    decided = {name for demo in demos for played in demo.steps for name in deciding_options(demo, played)}
    assert decided == set(Options.model_fields)


def test_there_are_enough_and_no_name_hides_another():
    assert len(PUZZLES) >= 6 and len(chapters()) - len(PUZZLES) >= 14
    assert len(bundled_demos()) == len(list(chapters()[0].path.parents[1].glob("*/*.yaml")))


def progress(demo, puzzle, actions):
    game = Game(demo.scenario, moments=[Moment("", (), puzzle.start)])
    for action in actions:
        assert isinstance(game.play(action), Moment), action
    return puzzle.progress(game.moments[-1])


@pytest.mark.parametrize("name", [*PUZZLES, "moving"])
def test_the_search_solves_it_with_actions_that_the_rules_accept(name):
    demo = loaded(bundled_demos()[name])
    (puzzle,) = (played.puzzle for played in demo.steps if played.puzzle)
    assert progress(demo, puzzle, [moment.action for moment in puzzle.solve()]) == "solved"


@pytest.mark.parametrize(
    ("name", "actions", "verdict"),
    [
        ("to-the-burrow", ["gorse move FFLL"], "solved"),
        ("to-the-burrow", ["gorse move LFFRR"], "solved"),
        ("to-the-burrow", ["gorse dodge", "gorse move FFLL"], "solved"),
        ("to-the-burrow", ["gorse move FF"], "open"),
        ("to-the-burrow", ["gorse move FF", "gorse end"], "missed"),
        ("to-the-burrow", ["gorse move B"], "missed"),
        ("keep-your-guard", ["sorrel move LLB"], "solved"),
        ("the-long-way-round", ["able declare sprint", "able move 31,42 31,47 37.5,48.5"], "solved"),
        ("the-long-way-round", ["able declare sprint", "able move 38,48.5", "able end"], "missed"),
        ("night-march", ["able declare sprint", "able move 56,45.5 60,45 61,39"], "solved"),
        ("find-the-guns", ["able declare sprint", "able move 55,40 62,39"], "solved"),
        ("find-the-guns", ["able declare sprint", "able move 62,42", "able end"], "missed"),
        ("heads-down", ["able declare normal", "able move 38.5,33.5"], "open"),
        ("heads-down", ["able declare crawl", "able move 38.5,33.5"], "solved"),
    ],
)
def test_any_legal_solution_counts_and_nothing_else(name, actions, verdict):
    demo = loaded(bundled_demos()[name])
    assert progress(demo, demo.steps[0].puzzle, actions) == verdict


def test_the_schema_takes_every_demo_and_refuses_a_misspelt_field():
    validator = Draft7Validator(SCHEMAS["demo"]())
    for path in bundled_demos().values():
        data = YAML(typ="safe").load(path)
        validator.validate(data)
    assert not validator.is_valid(data | {"steps": [{"captoin": "Hello"}]})
    assert not validator.is_valid(data | {"scenario": {"map": "heath", "rules": "animals", "unit": []}})


@pytest.mark.parametrize("name", bundled_demos())
def test_every_caption_has_an_origin(name):
    assert all(played.origins for played in loaded(bundled_demos()[name]).steps)


@pytest.mark.parametrize("rules", ["animals", "infantry", "custom"])
def test_a_rule_sets_first_lesson_stands_first_and_has_a_hint_for_every_goal(rules):
    first = next(chapter for chapter in chapters() if chapter.rules == rules)
    assert first.kind == "first lesson"
    assert all(played.puzzle.solve() for played in loaded(first.path).steps if played.puzzle)
