import os
import tempfile

from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# No test may touch the real settings, autosaves or cache.
_HOME = tempfile.TemporaryDirectory(prefix="hexside-tests-")
os.environ["HEXSIDE_HOME"] = _HOME.name

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
