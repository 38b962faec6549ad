import pytest

from tests.rulesets.infantry.tables import Play, alpha, box, bravo, line, squad

HOLD, FIRE = "alpha declare hold", "alpha fire bravo"


def shot(play, mode=None):
    return play.rules.shot(play.state, "alpha", "bravo", mode)


def test_the_mode_sets_the_rate_of_fire():
    assert [shot(Play(), mode).dice for mode in ("hold", "normal", "crawl", "sprint")] == [3, 1, 1, 0]
    assert shot(Play(units=[alpha(broken=True), bravo()])).dice == 1
    assert Play().do("alpha declare sprint").refused(FIRE) == "fire"


def test_a_unit_shoots_once_before_or_after_its_move():
    assert Play().do("alpha declare normal", FIRE, "alpha move 35,40", dice="1").refused(FIRE) == "fire"
    assert Play().do("alpha declare normal", "alpha move 35,40").refused(FIRE) is None


def test_range_is_from_edge_to_edge():
    assert shot(Play(units=[alpha(range_cm=28), bravo()])).refusal is None
    refusal = shot(Play(units=[alpha(range_cm=28), bravo((30, 70.02))])).refusal
    assert refusal.text == "bravo is 28.02 cm away, and the range is 28 cm."


def test_only_enemies_in_play_are_targets():
    others = [
        squad("pal", "us", (40, 40)),
        squad("cow", "neutral", (50, 40)),
        squad("gone", "them", (40, 50)),
    ]
    play = Play(units=[alpha(), bravo(), *others]).do("@set gone figures 0", HOLD)
    assert {play.refused(f"alpha fire {name}") for name in ("alpha", "pal", "cow", "gone")} == {"shooting"}


@pytest.mark.parametrize(
    ("screens", "blocked_at"),
    [
        ([box("blocks_sight", 25, 50, 10, 2)], 50),
        ([line("blocks_sight", (25, 50), (35, 54))], 52),
        ([line("blocks_sight", (25, 50), (30, 50)), line("blocks_sight", (30, 50), (35, 50))], 50),
        ([box("blocks_sight", 25, 50, 5, 5), box("blocks_sight", 30, 50, 5, 5)], 50),
        ([box("blocks_sight", 30, 50, 5, 5)], None),
        ([line("blocks_sight", (25, 50), (30, 50))], None),
        ([box("blocks_sight", 25, 35, 10, 10), box("blocks_sight", 25, 60, 10, 10)], None),
        ([box("blocks_sight", 25, 72, 10, 2), box("impassable", 25, 50, 10, 2)], None),
    ],
    ids=["area", "line", "joint", "seam", "along a side", "past an end", "holding the centres", "no screen"],
)
def test_line_of_sight(screens, blocked_at):
    aimed = shot(Play(*screens))
    assert aimed.blocked_at == (blocked_at and pytest.approx((30, blocked_at)))
    assert bool(aimed.refusal) == bool(blocked_at)


@pytest.mark.parametrize(
    ("marks", "save"), [("obstacle", 5), ("soft_cover", 4), ("soft_cover hard_cover", 3)]
)
def test_cover_sets_the_save_and_the_odds(marks, save):
    aimed = shot(Play(box(marks, 25, 70, 10, 5)))
    assert aimed.save == save
    assert aimed.chance == pytest.approx(1 - (1 - (save - 1) / 12) ** 3)


def test_cover_counts_by_the_centre():
    assert shot(Play(box("hard_cover", 25, 70.1, 10, 5))).cover == "open"


@pytest.mark.parametrize(("mode", "needed"), [("normal", 5), ("crawl", 4), ("sprint", 6)])
def test_the_modifier_lasts_into_the_next_round(mode, needed):
    def fired_at(dice):
        return Play().idle("alpha").do(f"bravo declare {mode}", "bravo end", HOLD, FIRE, dice=dice).bravo

    assert fired_at(f"4 1 1 {needed}").figures == 5
    assert fired_at(f"4 1 1 {needed - 1} 6").figures == 4


def test_losses_bring_one_morale_die():
    assert Play().do(HOLD, FIRE, dice="4 5 3 1 1 4").bravo.status == "active"
    assert Play().do(HOLD, FIRE, dice="4 5 3 1 1 3").bravo.status == "broken"
    assert Play(units=[alpha(), bravo(broken=True)]).do(HOLD, FIRE, dice="4 5 3 1 1").bravo.figures == 3


def test_the_last_figure_ends_the_game():
    play = Play(units=[alpha(), bravo(figures=1)]).do(HOLD, FIRE, dice="6 6 6 1 1 1")
    assert (play.bravo.figures, play.bravo.status, play.state.outcome.winner) == (0, "out", "us")
    assert (play.to_act, play.refused("alpha end"), play.events[-1].rule) == ((), "game.end", "game.end")


def test_a_rally_takes_the_place_of_the_shot():
    def broken():
        return Play(units=[alpha(broken=True), bravo()]).do(HOLD)

    assert broken().do("alpha rally", dice="3").alpha.status == "broken"
    rallied = broken().do("alpha rally", dice="4")
    assert (rallied.alpha.status, rallied.refused(FIRE)) == ("active", "fire")
    assert broken().do(FIRE, dice="1").refused("alpha rally") == "rally"
    assert Play().do(HOLD).refused("alpha rally") == "rally"
