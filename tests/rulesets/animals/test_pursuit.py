import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.rulesets.animals.boards import HAZEL, Match, marked, scatter, seeds, unit

FOX = unit("fox", (6, 11), role="pursuer", base_move=3, spd_rating=9)
FUGITIVE = HAZEL | {"role": "fugitive"}


def chase(*others, **fields):
    """Hazel has 3 MA, and the fox three cells behind her has 4."""
    return Match(FOX, FUGITIVE, *others, phase="pursuit", **fields)


def test_speeds():
    match = chase()
    assert match.ask("modes") == [("normal", 3, None), ("stealth", 1, None), ("running", 5, None)]
    assert match.refusal("hazel move FRF") is None
    assert match.refusal("hazel move FFFF") == "animals.allowance"
    assert match.play("hazel declare running").refusal("hazel move FFFFF") is None
    assert match.refusal("hazel declare normal") == "animals.allowance"
    assert chase().play("hazel move F").refusal("hazel declare running") == "animals.allowance"
    assert Match().refusal("hazel declare running") == "animals.allowance"


@pytest.mark.parametrize("action", ["move B", "move FF+", "dodge", "attack fox kick"])
def test_combat_stays_in_combat(action):
    assert chase(options=["run"]).refusal(f"hazel {action}") == "animals.allowance"


@pytest.mark.parametrize("phase", ["pursuit", "exploration"])
def test_no_running_twice_however_short_the_run(phase):
    match = Match(FUGITIVE, FOX, phase=phase).play("hazel declare running", "hazel end")
    assert match.ask("modes")[2][2].rule == "animals.winded"
    assert list(match.ask("reach", "running").cells) == [(6, 8)]
    assert match.play("fox end").refusal("hazel declare running") == "animals.winded"
    assert match.play("hazel end", "fox end").refusal("hazel declare running") is None


def test_fugitives_go_first_but_explorers_as_listed():
    assert chase().state.order == ("hazel", "fox")
    assert Match(FUGITIVE, FOX, phase="exploration").state.order == ("hazel", "fox")


def test_escape_ends_the_turn_and_the_last_one_wins():
    match = chase(unit("pip", (7, 7), "NW", role="fugitive"), rows=marked({(6, 7): "R"}))
    assert (match.play("hazel move F")["hazel"].status, match.acting) == ("escaped", "pip")
    assert match.play("pip move F").state.outcome.winner == "warren"


def test_a_refuge_is_closed_to_pursuers_only_in_a_pursuit():
    rows = marked({(6, 10): "R", (6, 7): "R"})
    assert chase(rows=rows).play("hazel move FF", "hazel end").refusal("fox move F") == "animals.pursuit"
    match = Match(FUGITIVE, FOX, phase="exploration", rows=rows).play(
        "hazel move F", "hazel end", "fox move F"
    )
    assert match["hazel"].status == "active"


def test_capture_and_the_fight_that_follows():
    match = chase(round_limit=1).play("hazel end")
    assert match.refusal("fox move FFFF") == "animals.occupied"
    assert match.refusal("@combat") == "animals.pursuit"
    match.play("fox move FFF")
    assert (match["hazel"].status, match.state.outcome.winner) == ("caught", "hunters")
    match.play("@combat", "fox attack hazel bite", dice=(6, 1, 3))
    assert (match.state.phase, match["hazel"].status, match["hazel"].hp) == ("combat", "active", 7)


def test_only_the_pursuers_own_move_catches():
    match = Match(FUGITIVE, FOX | {"at": (6, 7), "large": True}, phase="pursuit").play(
        "hazel move F", "hazel end"
    )
    assert not match.state.outcome.over
    assert match.play("fox move L").state.outcome.winner == "hunters"


def test_the_round_limit_saves_the_fugitives():
    assert chase(round_limit=1).play("hazel end", "fox end").state.outcome.winner == "warren"


def test_turns_alternate_running_with_walking():
    match = Match(unit("hazel", (0, 20)), rows=["."] * 21, phase="exploration")
    assert [match.ask("turns")[0, 20 - steps] for steps in (0, 3, 4, 20)] == [0, 1, 2, 7]
    running = match.ask("turns", "running", limit=3)
    assert [running.get((0, 20 - steps)) for steps in (5, 6, 8, 9, 13, 14)] == [1, 2, 2, 3, 3, None]
    assert running.array(range(-1, 1), range(6, 8)).tolist() == [[-1, -1], [-1, 3]]


@settings(max_examples=15)
@given(seeds)
def test_turns_agree_with_playing_every_move(seed):
    rng = random.Random(seed)
    match = scatter(rng, size=5)
    speed = "running" if match.state.phase != "combat" and match["hazel"].stats.movement == "animal" else None
    counted = dict(match.ask("turns", speed))
    match.play("@remove pip", "@remove fox", "@remove stoat", "@remove owl")
    hazel = match["hazel"]
    expected, edge, turn = {hazel.at: 0}, {(hazel.at, hazel.facing, False)}, 0
    seen = set(edge)
    while edge:
        turn, found = turn + 1, set()
        for at, facing, winded in edge:
            match.state = match.state.with_unit(replace(hazel, at=at, facing=facing))
            for pace in {None, None if winded else speed}:
                for cell, way, _ in match.endings(mode=pace):
                    expected.setdefault(cell, turn)
                    if not (
                        match.state.role_of(hazel) == "fugitive"
                        and match.rules.ground.terrain_at(cell).refuge
                    ):
                        found.add((cell, way, pace is not None))
        edge = found - seen
        seen |= found
    assert counted == expected
