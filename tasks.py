"""Hexside's tasks. They need only Python: each installs what it needs by itself.

python tasks.py play [ARGS]     start Hexside; ARGS are those of the hexside command
python tasks.py test [ARGS]     run the tests; ARGS go to pytest
python tasks.py bench [ARGS]    run the benchmarks
python tasks.py docs            write the rules pages in docs/, and the moving pictures
python tasks.py package         build the download for this system, as a zip in dist/
"""

import contextlib
import hashlib
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PACKAGE_VENV = ROOT / "build" / "venv"
"""The download is built apart, since PyInstaller would take in any package that a library can use."""
OLDEST_PYTHON = (3, 11)


def main(argv: Sequence[str]) -> int:
    task, args = argv[0] if argv else "--help", argv[1:]
    if task == "play":
        prepare()
        return call([str(ROOT / "main.py"), *args])  # In the caller's folder, where ARGS' paths start.
    if task == "test":
        prepare("dev")
        return call(["-m", "pytest", *(args or ["--numprocesses=auto"])], ROOT)
    if task == "bench":
        prepare("bench")
        return call(["-m", "benchmarks", *args], ROOT)
    if task == "docs":
        prepare()
        return call(["-m", "docs"], ROOT)
    if task == "package":
        prepare("package", venv=PACKAGE_VENV)
        return call(["-m", "download"], ROOT, PACKAGE_VENV)
    asked = task in ("-h", "--help", "help")
    print(__doc__, file=sys.stdout if asked else sys.stderr)
    return 0 if asked else 2


def prepare(*groups: str, venv: Path = VENV) -> None:
    """Installs Hexside's requirements, and these dependency groups, unless they are there already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Hexside needs Python {}.{} or newer; this is {}.{}.".format(*OLDEST_PYTHON, *sys.version_info)
        )
    shown = venv.relative_to(ROOT)
    if not usable(venv):
        print(f"Making {shown} ...", file=sys.stderr)
        cure = "On Debian or Ubuntu, install the package python3-venv and try again."
        require([sys.executable, "-m", "venv", "--clear", str(venv)], f"{shown} could not be made. {cure}")
    wanted = ["-r", str(ROOT / "requirements.txt"), *(name for group in groups for name in packages(group))]
    stamp = venv / f"{'-'.join(('hexside', *groups))}.stamp"
    digest = hashlib.sha256((ROOT / "requirements.txt").read_bytes() + repr(wanted).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing what Hexside needs into {shown} ...", file=sys.stderr)
        pip = [python(venv), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        require([*pip, *wanted], "The packages could not be installed; pip's own message is above.")
        stamp.write_text(digest)


def python(venv: Path) -> str:
    return str(venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def usable(venv: Path) -> bool:
    """Whether the environment works. An upgrade of Python, or an interrupted first run, breaks it."""
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    try:
        return subprocess.run([python(venv), "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def packages(group: str) -> list[str]:
    import tomllib  # noqa: PLC0415 - So that an older Python gets as far as the message.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return list(project["dependency-groups"][group])


def require(command: list[str], failure: str) -> None:
    # Standard output is kept for the task's own, which may be JSON.
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(failure)


def call(args: list[str], folder: "Path | None" = None, venv: Path = VENV) -> int:
    process = subprocess.Popen([python(venv), *args], cwd=folder)
    while True:
        # The child gets Ctrl+C too, and may need a moment to autosave.
        with contextlib.suppress(KeyboardInterrupt):
            return process.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
