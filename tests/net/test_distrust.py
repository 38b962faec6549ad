"""Neither end trusts the other."""

import json
import logging
import random
import socket
from dataclasses import replace
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.fuzz import guests, hosts
from benchmarks.fuzz.hosts import scripted_host
from game.content.tiled.images import PNG_SIGNATURE
from game.core.problems import BadCall
from game.net import addresses, cache, host_link, limiting, messages, room
from game.net.invitation import parse_invitation
from game.net.limiting import RateLimit
from game.net.seating import Withdraw
from game.session.crash import write_report
from tests.helpers import DUEL, new_game
from tests.net.table import Table

pytestmark = pytest.mark.usefixtures("home")
SECRET = "a" * 32 + "b" * 32


@pytest.fixture
def table(tmp_path):
    with Table(new_game(tmp_path, DUEL, "@next hazel"), tmp_path / "kept") as table:
        yield table


# Invitations


@pytest.mark.parametrize(
    "text",
    [
        f"  HEXSIDE://example.org:7413/{SECRET.upper()}\r\n",
        f'Join at "hexside://example.org:7413/{SECRET}". See you!',
        f"hexside://example.org:7413/{SECRET[:20]}\n  {SECRET[20:]}\nAnn",
    ],
)
def test_an_invitation_reads_however_it_was_pasted(text):
    assert parse_invitation(text).text == f"hexside://example.org:7413/{SECRET}"


@pytest.mark.parametrize(
    "rest", ["", f"host/{SECRET}", f"host:99999/{SECRET}", f"a..b:1/{SECRET}", "host:1/abc", f"h:1/{SECRET}a"]
)
def test_a_damaged_invitation_is_a_bad_call_that_does_not_repeat_it(rest):
    with pytest.raises(BadCall, match="damaged") as caught:
        parse_invitation(f"hexside://{rest}")
    assert "bbbb" not in str(caught.value)


def test_no_report_or_log_holds_an_invitation(table, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    text = table.invitation("warren")
    table.guest("warren").submit("hazel end")
    monkeypatch.setattr("sys.argv", ["hexside", "run", text])
    report = write_report(ValueError(text.replace("//", "/"), parse_invitation(text), table.hosting.seats))
    assert parse_invitation(text).ticket not in report.read_text("utf-8") + caplog.text


def test_the_default_address_is_read_from_the_interfaces(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    found = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("vpn", "100.64.0.9"),
        adapter("eth0", ("fe80::1", 0, 2), ("fd00::5", 0, 0), "192.168.1.5"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    assert addresses.own_addresses() == ["192.168.1.5", "100.64.0.9", "fd00::5", "172.17.0.1"]
    cases = (None, None), (None, "0.0.0.0"), (None, "::"), (None, "10.0.0.2"), ("example.org", "10.0.0.2")
    chosen = [addresses.invited_address(*case) for case in cases]
    assert chosen == ["192.168.1.5"] * 3 + ["10.0.0.2", "example.org"]
    del found[1:]
    assert addresses.own_addresses() == ["127.0.0.1"]


def test_by_default_every_interface_would_be_listened_on(monkeypatch):
    def refuse(address, **options):
        raise OSError(f"asked for {address}")

    monkeypatch.setattr(limiting.socket, "create_server", refuse)
    with pytest.raises(BadCall, match=r"asked for \('', 7413\)"):
        limiting.listen_on(None, 7413)


# The host


def test_another_version_is_told_the_hosts(table):
    goodbye = table.bot("warren", protocol=99, novelty=1).until("goodbye")
    assert goodbye == {"type": "goodbye", "protocol": messages.VERSION, "reason": "version"}


def test_a_malformed_request_is_answered_and_a_malformed_message_ends_the_connection(table):
    bot = table.bot("referee")
    bot.until("update")
    for name, arguments in (("go_to", {"index": "x"}), ("ping", {"at": [1e99, 0]}), ("shout", {})):
        assert "malformed" in bot.ask(name, **arguments)["error"]
    assert "too long" in bot.ask("action", text="hazel" + " " * 100_000 + "end")["error"]
    bot.socket.send("[" * 100_000)
    assert bot.until("goodbye")["reason"] == "malformed"


def test_a_fault_in_the_rules_is_answered_and_the_guest_plays_on(table, home, monkeypatch):
    guest = table.guest("warren")
    with monkeypatch.context() as patch, pytest.raises(BadCall, match="met a fault"):
        patch.setattr(table.host.game, "play", lambda *arguments: 1 / 0)
        guest.submit("hazel end")
    assert not guest.submit("hazel end").refusal
    assert len(list(home.glob("data/reports/*"))) == 1


def test_a_message_past_the_limit_ends_the_connection(table):
    bot = table.bot("warren")
    bot.until("update")
    with pytest.raises(ConnectionClosed):
        bot.ask("say", text="x" * messages.GUEST_MESSAGE_BYTES)
    assert not table.guest("warren").submit("hazel end").refusal


def test_a_guest_cannot_fetch_a_file_that_it_was_not_offered(table):
    referee = table.bot("referee").until("scenario")
    bot = table.bot("warren")
    bot.until("welcome")
    offered = json.loads(bot.socket.recv(30))["sizes"]
    bot.socket.send(json.dumps({"type": "fetch", "files": [min(set(referee["sizes"]) - set(offered))]}))
    assert bot.until("goodbye")["reason"] == "malformed"
    assert not any(isinstance(data, bytes) for data in bot.heard)


def test_a_seat_holds_only_so_many(table, monkeypatch):
    monkeypatch.setattr(room, "PEOPLE_IN_A_SEAT", 2)
    for _ in range(2):
        table.guest("warren")
    with pytest.raises(BadCall, match="too many people"):
        table.guest("warren")


def test_idle_connections_make_way_for_a_guest(table, monkeypatch):
    monkeypatch.setattr(limiting, "STRANGERS", 5)
    early = table.guest("hunters")
    place = "127.0.0.1", table.hosting.port
    idlers = [table.enter_context(socket.create_connection(place, timeout=30)) for _ in range(12)]
    assert not table.guest("warren").submit("hazel end").refusal
    assert [idler.recv(1) for idler in idlers[:7]] == [b""] * 7
    assert early.status.phase == "connected"


def test_a_rate_limit_lets_a_burst_through_and_then_makes_each_wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limiting, "time", SimpleNamespace(monotonic=lambda: now[0]))
    limit = RateLimit(per_second=2, burst=3)
    assert [limit.delay() for _ in range(5)] == [0, 0, 0, 0.5, 1]
    now[0] = 100
    assert limit.delay(4) == 0.5


def test_wrong_secrets_are_counted_and_keep_nobody_out(table, monkeypatch):
    spent = []
    monkeypatch.setattr(RateLimit, "delay", lambda self, cost=1: spent.append(self) or 0)
    for _ in range(3):
        assert table.bot("warren", ticket="a" * 32).until("goodbye")["reason"] == "ticket"
    assert len(spent) == 3 and len(set(spent)) == 1
    assert table.guest("warren").joined


def test_a_guest_that_reads_nothing_holds_nobody_up_and_then_catches_up_in_one_step(tmp_path):
    """The token is larger than the buffers on the way to the referee, who alone is sent it."""
    (tmp_path / "huge.png").write_bytes(PNG_SIGNATURE + random.Random(1).randbytes(24 << 20))
    text = DUEL.replace("facing: S", "facing: S, hidden: true, token: huge.png").replace("2, 3", "6, 0")
    with Table(new_game(tmp_path, text), tmp_path / "kept") as table:
        stuck = table.bot("referee")
        stuck.until("scenario")
        guest = table.guest("warren")
        for _ in range(10):
            assert not guest.submit("@roll d6").refusal
        assert [stuck.until("update")["set"]["cursor"] for _ in range(2)] == [0, 10]


def test_a_guest_that_never_fetches_is_sent_away_all_the_same(table):
    bot = table.bot("warren")
    bot.until("welcome")
    bot.socket.recv(30)
    table.hosting.manage(Withdraw("warren"))
    assert bot.until("goodbye")["reason"] == "withdrawn"


# The guest


def test_a_guest_sends_nothing_to_a_host_with_another_key(table):
    invitation = replace(parse_invitation(table.invitation("warren")), fingerprint="a" * 32)
    seen = []
    table.host.listeners.append(lambda: seen.append(table.host.company.people))
    with pytest.raises(BadCall, match="its key is another"):
        table.join(invitation.text)
    assert not any(seen)


def test_a_silent_host_is_given_up_on(table, monkeypatch):
    monkeypatch.setattr(host_link, "ANSWER_SECONDS", 0.1)
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(BadCall, match=r"no answer.*forwarded port"),
    ):
        table.join(f"hexside://127.0.0.1:{silent.getsockname()[1]}/{SECRET}")


def recorded(table):
    bot = table.bot("warren")
    bot.until("update")
    return bot.heard


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"protocol":1', '"protocol":7', "version 7 of the protocol, and this Hexside version 1"),
        ('"sizes":{"', '"sizes":{"../', "unsound"),
        ('"map":"0-field.tmx","files"', '"map":"../field.tmx","files"', "there is no such file"),
        ('"cursor":1', '"cursor":2', "not in the history"),
        ('"at":[2,4]', '"at":[200,4]', "off the board"),
    ],
)
def test_a_guest_leaves_a_host_that_sends_what_is_unsound(table, tmp_path, old, new, reason):
    script = [data.replace(old, new) if isinstance(data, str) else data for data in recorded(table)]
    with scripted_host(script, tmp_path) as invitation, pytest.raises(BadCall, match=reason):
        table.join(invitation.text)


def test_files_are_cached_and_a_damaged_one_is_fetched_again(table, home, monkeypatch):
    fetched, keep = [], cache.keep
    monkeypatch.setattr(
        cache, "keep", lambda digest, content: fetched.append(digest) or keep(digest, content)
    )
    table.guest("warren")
    first = list(fetched)
    (home / "data/cache" / first[0]).write_bytes(b"damaged")
    guest = table.guest("warren")
    assert fetched == [*first, first[0]] and guest.status.progress == 1
    monkeypatch.setattr(cache, "CACHE_BYTES", 2 * 4096)
    cache.prune()
    assert 0 < len(list((home / "data/cache").iterdir())) <= 2


@pytest.mark.parametrize("fuzzer", [guests, hosts], ids=["guests", "hosts"])
def test_the_first_cases_of_the_fuzzers(tmp_path, fuzzer):
    assert {fuzzer.trial(random.Random(case), tmp_path) for case in range(5)} == {True, False}
