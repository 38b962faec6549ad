"""What the program remembers from one run to the next."""

import contextlib
import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content.file_io import read_bytes, write_bytes
from game.core import limits
from game.core.problems import BadFile
from game.session.folders import config_folder, data_folder

_RECENT = 12


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True, allow_inf_nan=False, extra="allow")

    scale: float = Field(0, ge=0, le=4)
    """The size of the interface; 0 for automatic."""
    speed: float = Field(1, ge=0, le=10)
    """The speed of animation; 0 for none."""
    auto_end: bool = True
    """Whether a turn with nothing left to do ends by itself."""
    real_dice: bool = False
    """Whether a new game asks for each die. It follows the last game that was played."""
    inches: bool = False
    grid: bool = True
    nameplates: bool = True
    full_screen: bool = False
    player_name: str = ""
    """What the others call this person in a game over a network."""
    recent: list[str] = []
    folder: str = ""
    """The folder that the file chooser last showed."""
    demo_steps_done: dict[str, list[int]] = {}
    """For each bundled demo by name, the steps that have been watched or solved."""

    @classmethod
    def load(cls) -> "Settings":
        """Reads the stored settings. A value that cannot be read takes its default, and the rest are kept."""
        settings = cls()
        with contextlib.suppress(BadFile, ValueError, AttributeError, RecursionError):
            for name, value in json.loads(read_bytes(_path(), limits.YAML_BYTES)).items():
                with contextlib.suppress(ValidationError):
                    setattr(settings, name, value)
        return settings

    def change(self, **values: object) -> None:
        """Sets and stores the values. If they cannot be stored, they still hold for this run."""
        for name, value in values.items():
            setattr(self, name, value)
        with contextlib.suppress(BadFile, OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_bytes(_path(), json.dumps(self.model_dump(), indent=1).encode())

    def remember(self, path: Path) -> None:
        """Puts a file first among the recent ones. The file chooser follows it, unless into our own data."""
        path = path.absolute()
        recent = list(dict.fromkeys([str(path), *self.recent]))
        folder = self.folder if path.is_relative_to(data_folder()) else str(path.parent)
        self.change(recent=recent[:_RECENT], folder=folder)


class PassingSettings(Settings):
    """Settings that are never stored, as for a second window."""

    def change(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)


def _path() -> Path:
    return config_folder() / "settings.json"
