"""A bad line between two ports of the loopback address: it delays, stalls and cuts what passes."""

import random
import socket
import threading
import time
from collections import Counter
from contextlib import suppress

LOOPBACK = "127.0.0.1"
_CUT, _STALL, _DELAY = 0.025, 0.01, 0.2
"""The chance of each for every piece of data."""


class BadLine:
    def __init__(self, target_port: int, seed: int, longest_stall: float) -> None:
        self.faulty = True
        self.tally: Counter[str] = Counter()
        self._target, self._longest_stall = (LOOPBACK, target_port), longest_stall
        self._chance = random.Random(seed)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._listener.settimeout(0.1)
        self.port: int = self._listener.getsockname()[1]
        self._closed = False
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._closed = True

    def _accept(self) -> None:
        with self._listener:
            while not self._closed:
                with suppress(OSError):
                    near, _ = self._listener.accept()
                    threading.Thread(
                        target=self._join, args=(near, self._chance.random()), daemon=True
                    ).start()

    def _join(self, near: socket.socket, seed: float) -> None:
        with suppress(OSError), near, socket.create_connection(self._target) as far:
            back = threading.Thread(
                target=self._carry, args=(far, near, random.Random(-seed - 1)), daemon=True
            )
            back.start()
            self._carry(near, far, random.Random(seed))
            back.join()

    def _carry(self, source: socket.socket, sink: socket.socket, chance: random.Random) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := source.recv(65536):
                luck = chance.random() if self.faulty else 1
                if luck < _CUT:
                    self.tally["cuts"] += 1
                    sink.sendall(data[: chance.choice((0, chance.randrange(len(data)), len(data)))])
                    break
                if luck < _CUT + _STALL:
                    self.tally["stalls"] += 1
                    time.sleep(chance.uniform(0.2, 1) * self._longest_stall)
                elif luck < _CUT + _STALL + _DELAY:
                    self.tally["delays"] += 1
                    time.sleep(chance.uniform(0, 0.05))
                sink.sendall(data)
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
