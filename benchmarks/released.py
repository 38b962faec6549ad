"""Runs a probe under the released version and under this one, in turn, to compare their speed."""

import io
import os
import statistics
import subprocess
import sys
import tarfile
from pathlib import Path

from game.core.bundled import ROOT

RELEASE = "fce83af"


def released_tree(folder: Path) -> Path:
    """The released source, unpacked from this repository's history into the folder."""
    tree = folder / "released"
    if not tree.is_dir():
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(tree, filter="data")
    return tree


def side_by_side(folder: Path, probe: Path, *words: object, agree_within: float) -> tuple[float, float]:
    """The median seconds of this version and of the released one, over three processes each.

    The probe prints its seconds and then some figures of its answer, on which the versions must agree.
    """
    trees = ROOT, released_tree(folder)
    runs = [[_run(tree, probe, words) for tree in trees] for _ in range(3)]
    (_, *ours), (_, *theirs) = runs[0]
    if any(abs(one - other) > agree_within for one, other in zip(ours, theirs, strict=True)):
        raise AssertionError(f"{probe.name} {words}: we answer {ours}, and the released version {theirs}")
    return statistics.median(run[0][0] for run in runs), statistics.median(run[1][0] for run in runs)


def _run(tree: Path, probe: Path, words: tuple[object, ...]) -> list[float]:
    # -P keeps the probe's own folder off the path, so that `game` can only come from the tree.
    command, environment = (
        [sys.executable, "-P", str(probe), *map(str, words)],
        os.environ | {"PYTHONPATH": str(tree)},
    )
    done = subprocess.run(command, cwd=tree, env=environment, check=True, stdout=subprocess.PIPE, text=True)
    return [float(word) for word in done.stdout.split()]
