"""Hosted games for the tests. Everything listens and connects on 127.0.0.1 alone."""

import time
from contextlib import ExitStack, closing

from benchmarks.bot import Bot
from game.net.guest import GuestConnection
from game.net.hosting import Hosting, Listening
from game.net.invitation import parse_invitation
from game.session.host import Host
from game.session.local import LocalConnection

LOOPBACK = Listening("127.0.0.1", 0)


class Table(ExitStack):
    """Hosts a game with no window, and closes the host and its guests at the end."""

    def __init__(self, game, folder, **options):
        super().__init__()
        self.folder = folder
        connection = LocalConnection(Host(game))
        options = {"name": None, "reseed": False} | options
        self.hosting = Hosting.start(connection, where=LOOPBACK, folder=folder, **options)
        self.callback(lambda: self.hosting.close())

    @property
    def host(self):
        return self.hosting.connection.host

    def resume(self):
        self.hosting = Hosting.reopen(self.folder, None, LOOPBACK)

    def invitation(self, seat):
        return next(one.invitation for one in self.hosting.seats if one.name == seat)

    def guest(self, seat, name="", patience=20):
        return self.join(self.invitation(seat), name, patience)

    def join(self, invitation, name="", patience=20):
        guest = self.enter_context(closing(GuestConnection(parse_invitation(invitation), name, patience)))
        guest.wait_until_joined()
        return guest

    def bot(self, seat, **hello):
        return self.enter_context(closing(Bot(self.invitation(seat), **hello)))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
