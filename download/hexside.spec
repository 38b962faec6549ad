"""PyInstaller's recipe. It runs this file with `Analysis`, `PYZ`, `EXE` and `COLLECT` defined."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from download import contents, licences
from game.session.crash import REPORTED_PACKAGES

# A crash report names these packages' versions, which it reads from their metadata.
versions = [
    (str(Path(folder, "METADATA")), target)
    for name in REPORTED_PACKAGES
    for folder, target in copy_metadata(name)
]
found = Analysis(
    [str(contents.ROOT / "download" / "launcher.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.game_modules(),
    excludes=list(contents.UNUSED_MODULES),
    datas=[*contents.game_data(), *collect_data_files("noto_cjk_sans_jp_regular"), *versions],
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE_PACKAGES, "pyc"),
)
files = [
    (target, source, kind)
    for target, source, kind in (*found.binaries, *found.datas)
    # Linux finds a wheel's libraries without these links, which some programs unzip as text files.
    if contents.is_wanted(target) and not (kind == "SYMLINK" and sys.platform == "linux")
]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="hexside",
    icon=str(contents.ICON) if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, files, name="hexside", upx=False)
sources = [Path(source) for _, source, kind in (*found.pure, *found.scripts, *files) if kind != "SYMLINK"]
licences.write(Path(folder.name, "licences"), sources)
