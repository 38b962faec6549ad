"""Builds the download for this system, tries it, and puts it in dist/."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from download import archive, cjk_font
from download.contents import ICON, ROOT, WORK
from download.trial import Trial, TrialFailed
from game import VERSION
from game.core.bundled import SPRITES

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_PROGRAM = "hexside.exe" if sys.platform == "win32" else "hexside"
_FIRST_START = {
    "windows": "The program is not signed: if Windows stops it, choose More info, then Run anyway.",
    "macos": "The program is not signed: if macOS stops it, allow it under Privacy & Security.",
    "linux": "If it does not start, allow it to run: chmod +x hexside",
}


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    print("Building ...", flush=True)
    folder = _build()
    zipped = WORK / f"hexside-{VERSION}-{_SYSTEM}-{platform.machine().lower()}.zip"
    archive.pack(folder, zipped)
    print("Trying the result ...", flush=True)
    _try(zipped)
    (ROOT / "dist").mkdir(exist_ok=True)
    zipped = zipped.replace(ROOT / "dist" / zipped.name)
    packed, unpacked = zipped.stat().st_size, archive.unpacked_size(zipped)
    print(f"{zipped.relative_to(ROOT)}: {packed / 1e6:.1f} MB, and {unpacked / 1e6:.1f} MB unpacked")


def _build() -> Path:
    """Builds the folder that is to be zipped, and returns it."""
    surface = pygame.image.load_sized_svg(SPRITES / "icon.svg", (256, 256))
    icon = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    icon.save(ICON, sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)])
    options = ["--log-level=ERROR", f"--workpath={WORK / 'parts'}", f"--distpath={WORK}"]
    recipe = ROOT / "download" / "hexside.spec"
    if subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=ROOT).returncode:
        sys.exit("The download could not be built; PyInstaller's own message is above.")
    folder = WORK / "hexside"
    cjk_font.trim(next(folder.rglob("NotoSansCJK*.otf")))
    # Windows has its own C runtime. Wine's is too small for numpy, and yields only to one beside the program.
    for runtime in folder.glob("*/ucrtbase.dll"):
        runtime.replace(folder / runtime.name)
    if sys.platform != "win32":
        icon.save(folder / "hexside.png")  # For a launcher: only on Windows does a program hold its icon.
    if sys.platform == "linux":
        _strip(folder)
    (folder / "README.txt").write_text(_read_me(), "utf-8")
    return folder


def _strip(folder: Path) -> None:
    """Removes debugging symbols, except from the wheels' `.libs`, some of which `strip` would break."""
    libraries = [path for path in folder.rglob("*.so*") if path.parent.suffix != ".libs"]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def _read_me() -> str:
    system = {
        "windows": "Windows 10 or newer",
        "macos": f"macOS {platform.mac_ver()[0]} or newer",
        "linux": f"Linux with glibc {platform.libc_ver()[1]} or newer",
    }
    template = (ROOT / "download" / "README.txt").read_text("utf-8")
    return template.format(
        version=VERSION,
        system=system[_SYSTEM],
        program=_PROGRAM,
        command=f".{os.sep}hexside",
        first_start=_FIRST_START[_SYSTEM],
    )


def _try(zipped: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "Spiele für 日曜")
        archive.unpack(zipped, folder)
        try:
            Trial(folder / "hexside" / _PROGRAM, folder).run_all()
        except TrialFailed as error:
            sys.exit(f"The download does not work, and was left in {WORK}: {error}")


if __name__ == "__main__":
    main()
