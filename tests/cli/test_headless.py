import subprocess
import sys

from game.core.bundled import ROOT

_COMMANDS = """
import sys
sys.modules["pygame"] = None  # Importing it now fails. pytmx tries to, and goes on without it.
from game.cli import main
for command in ("check skirmish", "run bocage", "demo --list", "simulate pursuit --games 1 --jobs 1"):
    assert main(command.split()) == 0, command
"""


def test_commands_that_draw_nothing_run_without_pygame():
    done = subprocess.run([sys.executable, "-c", _COMMANDS], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr
