"""The first few cases of each fuzzer. A fault is an exception."""

import random

import pytest

from benchmarks.fuzz import actions, imports, rules_data, saves, yaml


@pytest.mark.parametrize("fuzzer", [yaml, saves, imports], ids=["yaml", "saves", "imports"])
def test_a_mutated_file_is_refused_or_plays(tmp_path, fuzzer):
    assert {fuzzer.trial(random.Random(case), tmp_path) for case in range(30)} == {True, False}


def test_each_remedy_for_scattered_rules_data_mends_its_problem(tmp_path):
    assert sum(rules_data.trial(random.Random(case), tmp_path) for case in range(25)) > 15


def test_mutated_actions_leave_a_game_that_plays_and_saves(tmp_path):
    assert all(actions.trial(random.Random(case), tmp_path) for case in range(6))
