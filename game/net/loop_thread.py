"""Runs one coroutine in a thread of its own, so that neither the window nor a command needs asyncio."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

SILENT = logging.Logger("hexside.net", logging.CRITICAL + 1)
"""For websockets, whose own logger would write tickets out when debugging is on."""


class LoopThread:
    def __init__(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        # Windows' default loop would not call a listening socket's own `accept`.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(main())
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, callback: Callable[[], object]) -> None:
        """Has the loop call a function soon, unless it has ended. Any thread may call this."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(callback)

    def stop(self, seconds: float) -> None:
        """Cancels the coroutine, and waits at most so long for it to tidy up."""
        self.call(self._task.cancel)
        self._thread.join(seconds)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, suppress(asyncio.CancelledError):
            runner.get_loop().run_until_complete(self._task)
