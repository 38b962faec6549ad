"""The actions that read and mean the same in several rule sets. Each rule set has its own kind of move."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Declare:
    """The choice of how a unit will move: a mode, or an animal's speed."""

    unit: str
    mode: str

    def __str__(self) -> str:
        return f"{self.unit} declare {self.mode}"


@dataclass(frozen=True)
class Attack:
    unit: str
    target: str
    name: str
    """Which of its attacks or tactics the unit uses."""

    def __str__(self) -> str:
        return f"{self.unit} attack {self.target} {self.name}"


@dataclass(frozen=True)
class End:
    """The end of one unit's turn."""

    unit: str

    def __str__(self) -> str:
        return f"{self.unit} end"
