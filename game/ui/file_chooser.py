"""The dialog for choosing a file to open or a name to save under. It asks before replacing a file."""

# Unlike pathlib, os.path answers False for a name that the system rejects, as typed text may be.
# ruff: noqa: PTH100, PTH110, PTH111, PTH112
import os
import stat
import string
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.file_io import reason
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice


class FileChooser(Dialog):
    """Given a `name`, the chooser is for saving, and adds the first suffix to a name that has none.

    With no `suffixes` it lists only folders, and the name is that of a new one.
    """

    width = 600
    dismissible = False

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: tuple[str, ...],
        choose: Callable[[Path], object],
        name: str | None = None,
    ) -> None:
        super().__init__(title)
        self._suffixes, self._choose, self._saving = suffixes, choose, name is not None
        self._field = TextField(name or "", "A file's name, or a whole path")
        self._replacing: Path | None = None
        self._enter(folder if os.path.isdir(folder) else Path.home())

    def _enter(self, folder: Path) -> None:
        self.folder, self._list, self._error = Path(os.path.abspath(folder)), Scroll(), ""
        self._entries: list[tuple[bool, Path]] = []
        try:
            with os.scandir(self.folder) as entries:
                paths = [Path(entry.path) for entry in entries if not _is_hidden(entry)]
        except OSError as error:
            paths, self._error = [], f"This folder cannot be read: {reason(error)}."
        for path in sorted(paths, key=lambda path: path.name.casefold()):
            if (is_folder := os.path.isdir(path)) or path.suffix.casefold() in self._suffixes:
                self._entries.append((is_folder, path))
        self._entries.sort(key=lambda entry: not entry[0])
        if os.name == "nt" and self.folder.parent == self.folder:
            drives = (Path(f"{letter}:\\") for letter in string.ascii_uppercase)
            self._entries[:0] = [(True, drive) for drive in drives if os.path.isdir(drive)]

    def body(self, ui: Ui, column: Rect) -> None:
        bar = column.cut_top(widgets.ROW, 8)
        up = Choice("", lambda: self._enter(self.folder.parent), "Up one folder", icon="up")
        widgets.row(ui, bar, [up, Choice("", lambda: self._enter(Path.home()), "Home folder", icon="home")])
        where = str(self.folder)
        while ui.width(where, SMALL) > bar.width - 12 and len(where) > 2:
            where = "…" + where[2:]
        ui.text(bar.inset(6, 0), where, SMALL, palette.MUTED)
        list_box = column.cut_top(min(ui.screen.height - 280, 320), 8)
        ui.box(list_box, palette.INK)
        with self._list.view(
            ui, Rect(list_box.x + 4, list_box.y + 4, list_box.width - 18, list_box.height - 8)
        ) as rows:
            for is_folder, path in self._entries:
                if ui.shows(rect := rows.cut_top(30)):
                    act = partial(self._enter if is_folder else self._pick, path)
                    choice = Choice(path.name or str(path), act, icon="folder" if is_folder else "file")
                    widgets.button(ui, rect, choice, "row")
        if not self._entries:
            wanted = f"{', '.join(self._suffixes)} files" if self._suffixes else "folders"
            ui.text(list_box, f"No {wanted} here", colour=palette.FAINT, align="centre")
        self._field.draw(ui, column.cut_top(34, 4))
        warning = f"{self._target().name} is there already. Replace it?" if self._confirming else self._error
        ui.text(column.cut_top(18), warning, SMALL, palette.DANGER)

    def _pick(self, path: Path) -> None:
        self._field.set(path.name)
        if not self._saving:
            self._accept()

    def _typed(self) -> Path:
        return self.folder / os.path.expanduser(self._field.text.strip().strip('"'))

    def _target(self) -> Path:
        path = self._typed()
        needs_suffix = self._saving and self._suffixes and path.suffix.casefold() not in self._suffixes
        return Path(f"{path}{self._suffixes[0]}") if needs_suffix else path

    @property
    def _confirming(self) -> bool:
        return self._replacing == self._target()

    def _accept(self) -> None:
        if os.path.isdir(self._typed()):
            self._enter(self._typed())
            self._field.set("")
        elif not self._suffixes and os.path.exists(self._typed()):
            self._error = f"{self._typed().name} is a file. Give the folder another name."
        elif self._saving and os.path.exists(self._target()) and not self._confirming:
            self._replacing = self._target()
        else:
            self.close()
            self._choose(self._target())

    def buttons(self) -> Sequence[Choice]:
        verb = "Replace" if self._confirming else "Save" if self._saving else "Open"
        # Enter never replaces: pressing it twice by accident must not lose a file.
        key, named = "" if self._confirming else "enter", bool(self._field.text.strip())
        return [
            Choice("Cancel", self.close),
            Choice(verb, self._accept, key=key, primary=True, enabled=named),
        ]


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """Whether the name starts with a dot, or Windows or macOS marks the file as hidden or as the system's."""
    if entry.name.startswith("."):
        return True
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return False
    on_windows = getattr(status, "st_file_attributes", 0) & (
        stat.FILE_ATTRIBUTE_HIDDEN | stat.FILE_ATTRIBUTE_SYSTEM
    )
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)
