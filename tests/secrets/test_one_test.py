"""Two games that differ only in what a side does not know look the same to that side."""

import random
from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.core.events import Refusal
from game.core.problems import BadCall
from game.core.referee import take_action
from game.core.secrets import scouting, telling
from game.core.secrets.known import knowledge_of
from game.session import seen_history
from game.session.export import log_text
from game.session.host import Host
from game.session.seats import REFEREE, Seat
from tests.secrets.games import RULE_SETS, pair_of_games

US = Seat.for_side("us")
ACTIONS = 16


def answer(host, action):
    """What the seat is told about an action that is refused or is a bad call."""
    try:
        return host.submit(US, action).refusal
    except BadCall as error:
        return str(error)


def shown(host, attack, cell):
    view = host.view(US)
    rules, state = view.rules, view.state
    in_play = [unit for unit in state.units if unit.in_play]
    seen = {
        "view": (view.moments, view.cursor, view.turn_start, view.to_act, view.sides),
        "log": log_text(view),
        "objectives": rules.holders(state),
        "reach": [rules.reach_report(state, unit.id, None, None) for unit in in_play[::2]],
        "hints": [
            answer(host, action) for action in ("lurker end", "lurkr end", attack.format("ann", "lurker"))
        ],
    }
    if hasattr(rules, "why_not"):
        seen["reasons"] = rules.why_not(state, "ann", cell)
    if host.acting_side == "us":
        seen["computer"] = str(scouting.choose(rules, scouting.computer_view(rules, host.game.state)))
    else:
        seen["out of turn"] = answer(host, "ann end")
    return seen


def is_secret(game, unit_id):
    known = knowledge_of(game.state, "us")
    sprung = any(event.rule == "game.ambush" for event in game.moments[-1].events)
    return unit_id in known.unknown and all(mark.id != unit_id for mark in known.last_seen) and not sprung


def random_action(game, chance, allowed):
    """Each verb is as likely as another, or nearly all actions would be moves."""
    offers = [str(it) for it in game.rules.offers(scouting.computer_view(game.rules, game.state))]
    chance.shuffle(offers)
    verbs = sorted({offer.split()[1] for offer in offers})
    chance.shuffle(verbs)
    offers.sort(key=lambda offer: verbs.index(offer.split()[1]))
    return next(filter(allowed, offers), None)


def is_legal(game, action):
    return not isinstance(take_action(game.rules, game.state, game.rules.parse(action)), Refusal)


def secret_turn(host, unit_id, chance):
    """The unit does something different in each game. Returns False if it gave itself away."""
    game, began = host.game, host.game.state.round
    while unit_id in game.to_act and game.state.round == began:
        action = random_action(game, chance, lambda it: it.split()[0] == unit_id and is_legal(game, it))
        host.submit(REFEREE, action)
        if not is_secret(game, unit_id):
            return False
    return True


def compare(folder, rule_set, secrecy, seed, look=shown, actions=ACTIONS):
    """Plays both games until the secret is out. Returns what differed, and how often they were compared."""
    chance = random.Random(seed)
    games, secret_ids, attack = pair_of_games(folder, rule_set, secrecy, chance)
    hosts = [Host(game) for game in games]
    for count in range(actions):
        if not all(map(is_secret, games, secret_ids)) or any(game.state.outcome.over for game in games):
            return set(), count
        cell = games[0].state.unit(secret_ids[0]).at
        one, other = (look(host, attack, cell) for host in hosts)
        if differing := {key for key in one if one[key] != other.get(key)}:
            return differing, count
        if secret_ids[0] in games[0].to_act:
            if not all(secret_turn(*both, chance) for both in zip(hosts, secret_ids, strict=True)):
                return set(), count
            continue
        action = random_action(games[0], chance, lambda it: all(is_legal(game, it) for game in games))
        for host in hosts:
            # The unseen rolls may have used up different numbers of dice.
            present = host.game.moments[-1]
            host.game.moments[-1] = replace(present, state=replace(present.state, dice=Dice(count)))
            assert not host.submit(REFEREE, action).refusal
    return set(), actions


@pytest.mark.parametrize("secrecy", ["hidden", "fog", "shroud"])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_what_a_side_does_not_know_changes_nothing_that_it_is_shown(tmp_path, rule_set, secrecy):
    results = [compare(tmp_path, rule_set, secrecy, seed) for seed in range(2)]
    assert not any(differing for differing, _ in results), results
    assert sum(count for _, count in results) >= ACTIONS, "the secret never lasted long enough to test"


def leave_the_unknown_in_the_view(monkeypatch):
    monkeypatch.setattr(seen_history, "known_state", lambda rules, state, side: replace(state, dice=Dice()))


def tell_every_event(monkeypatch):
    monkeypatch.setattr(telling, "retold", lambda event, unknown: event)


def hand_the_computer_the_truth(monkeypatch):
    monkeypatch.setattr(scouting, "computer_view", lambda rules, state: replace(state, dice=Dice()))


@pytest.mark.parametrize(
    ("plant", "found_in"),
    [
        (leave_the_unknown_in_the_view, "reach"),
        (tell_every_event, "log"),
        (hand_the_computer_the_truth, "computer"),
    ],
)
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_planted_leak_is_caught(tmp_path, monkeypatch, rule_set, plant, found_in):
    plant(monkeypatch)
    assert any(found_in in compare(tmp_path, rule_set, "hidden", seed)[0] for seed in range(8))
