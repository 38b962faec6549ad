import ast
import time

import pytest

from game.core.bundled import ROOT
from game.core.dice import Dice
from game.core.problems import BadCall
from game.session.host import Host
from game.session.opening import open_game
from game.session.requests import AssignSide, Draw, GoTo, Joined, PauseComputer, PlayOn, Redo, Undo
from game.session.seats import REFEREE, WATCHER, Seat
from game.view.ruleset_view import presenter_for
from tests.helpers import DUEL, new_game

WARREN, HUNTERS = Seat.for_side("warren"), Seat.for_side("hunters")
WITH_CLOVER = DUEL + "  - {id: clover, type: rabbit, side: warren, at: [6, 4], facing: N}\n"


@pytest.fixture
def host(tmp_path):
    return Host(new_game(tmp_path, WITH_CLOVER, "@next hazel", seed=987654321))


def rule(host, seat, request):
    refusal = host.submit(seat, request).refusal
    return refusal and refusal.rule


def let_the_computer_play(host):
    while host.next_poll is not None:
        time.sleep(0.002)
        host.poll()


@pytest.mark.parametrize(
    ("seat", "request_"),
    [
        (HUNTERS, "hazel end"),
        (Seat.for_side("warren", frozenset({"clover"})), "hazel end"),
        *((WATCHER, it) for it in ("hazel end", "@roll d6", Draw(add=(((1, 1),),)), Undo())),
        *(
            (WARREN, it)
            for it in ("@dice 6", " @SET fox hp 1", GoTo(0), Redo(), PlayOn(), PauseComputer(True))
        ),
        (WARREN, AssignSide("hunters", True)),
    ],
)
def test_a_seat_keeps_to_its_own(host, seat, request_):
    before = host.view(REFEREE)
    assert rule(host, seat, request_) == "game.seat"
    assert host.view(REFEREE) is before


def test_a_player_acts_rolls_and_draws_and_everybody_sees_it(host):
    assert rule(host, HUNTERS, "fox end") == "animals.turn"
    for request in ("hazel move B", "@roll 3d10", Draw(add=(((1, 1), (2, 2)),))):
        assert rule(host, WARREN, request) is None
    view = host.view(WATCHER)
    assert (view.state.unit("hazel").at, len(view.moments[-1].dice)) == ((2, 5), 3)
    assert view.marks == (((1, 1), (2, 2)),)
    with pytest.raises(BadCall):
        host.submit(WARREN, "nobody end")


def test_no_view_holds_the_seed_and_only_the_referee_sees_queued_dice(host):
    host.submit(REFEREE, "@dice 6,6")
    for seat in (REFEREE, WARREN, WATCHER):
        assert {moment.state.dice for moment in host.view(seat).moments} == {Dice()}
    assert (host.view(REFEREE).queued_dice, host.view(WARREN).queued_dice) == ((6, 6), ())
    assert "6, 6" not in repr([moment.events for moment in host.view(WARREN).moments])


def test_a_player_undoes_only_their_own_actions_that_rolled_nothing(host):
    host.submit(WARREN, "hazel dodge")
    assert rule(host, HUNTERS, Undo()) == "game.seat"
    host.referee_present = True
    assert rule(host, WARREN, Undo()) == "game.seat"
    host.referee_present = False
    assert rule(host, WARREN, Undo()) is None and host.view(WARREN).can_redo
    host.submit(WARREN, "hazel attack fox bite")
    assert rule(host, WARREN, Undo()) == "game.seat"


def test_the_computer_is_handed_no_dice_and_an_undo_passes_over_its_turn(tmp_path, monkeypatch):
    host, handed = Host(new_game(tmp_path, DUEL, "@next hazel", "@dice 1,1,1", seed=5)), []
    choose = host.game.rules.choose
    monkeypatch.setattr(host.game.rules, "choose", lambda state: handed.append(state.dice) or choose(state))
    host.submit(REFEREE, AssignSide("hunters", True))
    start = host.view(REFEREE).cursor
    host.submit(WARREN, "hazel end")
    let_the_computer_play(host)
    assert set(handed) == {Dice()} and host.view(WARREN).to_act == ("hazel",)
    last = host.view(REFEREE).cursor
    assert host.submit(REFEREE, Undo()).view.cursor == start
    assert host.submit(REFEREE, Redo()).view.cursor == last > start + 1


def test_a_sides_colour_does_not_depend_on_who_asked_first(host):
    for action in ("@add a rabbit north 0,0 facing=N", "@add b rabbit south 0,2 facing=N", "@remove a"):
        assert rule(host, REFEREE, action) is None
    view = host.view(WARREN)
    assert view.sides == ("warren", "hunters", "north", "south")
    colours = []
    for order in (view.sides, view.sides[::-1]):
        presenter = presenter_for(view.scenario)
        presenter.sides = view.sides
        colours.append({side: presenter.side_colour(side) for side in order})
    assert colours[0] == colours[1] and len(set(colours[0].values())) == 4


def is_in_a_setup(node):
    """A custom scenario has a section called `game`, which is not the game."""
    return ast.unparse(node.value).endswith("setup")


def test_nothing_that_draws_reaches_for_the_true_game():
    """import-linter keeps `Game` and `Host` out. This closes the ways to them that need no import."""
    ways_in = {"game", "open_game", "resume", "read_generation"}
    folders = ("view", "render", "ui", "app", "rulesets/*/view")
    paths = [path for folder in folders for path in ROOT.glob(f"game/{folder}/**/*.py")]
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if (isinstance(node, ast.Attribute) and node.attr in ways_in and not is_in_a_setup(node))
        or (isinstance(node, ast.ImportFrom) and ways_in & {alias.name for alias in node.names})
    ]
    assert len(paths) > 50 and not found


def test_a_queued_die_that_is_too_high_does_not_stop_the_computer(tmp_path):
    game = new_game(tmp_path, DUEL, "@next fox")
    game.queue_dice((20,))
    host = Host(game)
    host.submit(REFEREE, AssignSide("hunters", True))
    let_the_computer_play(host)
    assert game.state.dice.drawn and not game.state.dice.queued


def test_joined_actions_are_undone_and_redone_together_and_a_save_keeps_that(host, tmp_path):
    for request in (
        "hazel move L",
        Joined("hazel end"),
        "@next clover",
        "clover move F",
        Joined("clover end"),
    ):
        assert rule(host, REFEREE, request) is None
    host.save_as(tmp_path / "game.hexside")
    reopened = Host(open_game(tmp_path / "game.hexside"))
    cursors = [reopened.submit(REFEREE, it).view.cursor for it in (Undo(), Undo(), Undo(), Redo())]
    assert cursors == [4, 3, 1, 3]


def test_a_joined_action_needs_the_same_right_as_any_other(host):
    assert rule(host, HUNTERS, Joined("hazel end")) == "game.seat"
    assert rule(host, WARREN, Joined("hazel end")) is None
