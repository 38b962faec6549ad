import os
import socket
import tempfile

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# As in the command itself: on a busy machine, numpy's threads make matrix products many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# No test may touch the real settings, autosaves or cache.
_HOME = tempfile.TemporaryDirectory(prefix="hexside-tests-")
os.environ["HEXSIDE_HOME"] = _HOME.name
# A window that hosts must never be reachable from another machine.
os.environ["HEXSIDE_LISTEN"] = "127.0.0.1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """A host listens on every interface unless it is told otherwise, which no test may let it do."""
    create_server = socket.create_server

    def checked(address, **options):
        assert address[0] == "127.0.0.1", "a test may listen only on the loopback address"
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", checked)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A home of the test's own, for one that looks at what is kept there."""
    monkeypatch.setenv("HEXSIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
