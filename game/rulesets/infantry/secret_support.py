"""What hidden squads, fog and shroud need of the infantry rules."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import cast

from game.core.ground import Table
from game.core.secrets.support import ShortenedMove
from game.core.state import Piece
from game.geometry.plane import Point
from game.movement.table.features import TableFeatures
from game.movement.table.secret_support import TableSecretSupport, stopped_short
from game.movement.table.sight import TableSight
from game.rulesets.infantry.actions import SquadMove
from game.rulesets.infantry.activation import to_act
from game.rulesets.infantry.execute_move import execute_move
from game.rulesets.infantry.movement import judge_alone, judge_for
from game.rulesets.infantry.schema import InfantrySetup
from game.rulesets.infantry.state import InfantryState, Squad


class InfantrySecretSupport(TableSecretSupport[InfantryState]):
    def __init__(
        self, setup: InfantrySetup, table: Table, features: TableFeatures, sight: TableSight
    ) -> None:
        super().__init__(table, sight)
        self._setup, self._features = setup, features

    def radius(self, unit: Piece) -> float:
        return cast(Squad, unit).radius

    def sight_cm(self, unit: Piece) -> float | None:
        return cast(Squad, unit).stats.sight_cm

    def without_secrets(self, state: InfantryState, side: str, unknown: Collection[str]) -> InfantryState:
        if state.active in unknown or state.picked in unknown:
            state = replace(state, active=None, picked=None, moved=False, fired=False)
        # With no known squad to act, the side whose turn it is would tell whose unknown squad that is.
        return state if to_act(state) else replace(state, side="")

    def cut_short(
        self, state: InfantryState, known: InfantryState, action: object
    ) -> ShortenedMove[InfantryState] | None:
        if not isinstance(action, SquadMove):
            return None
        squad, known_ids = state.unit(action.unit), {unit.id for unit in known.units}
        mode = self._setup.modes[str(squad.mode)]
        unknown = [unit for unit in state.units if unit.in_play and unit.id not in known_ids]
        stopped = stopped_short(
            judge_for(self._features, known, squad, mode),
            (squad.at, *action.waypoints),
            enemies=[(unit.id, unit.at, unit.radius) for unit in unknown if unit.is_enemy_of(squad)],
            others=[(unit.id, unit.at, unit.radius) for unit in unknown if not unit.is_enemy_of(squad)],
        )
        if stopped is None:
            return None
        route, ambusher = stopped
        moved = execute_move(state, squad, mode, route)
        got_there = moved.state.unit(squad.id).at == route.path[-1]
        return ShortenedMove(moved.state, moved.events, ambusher if got_there else None)

    def scouting_places(self, state: InfantryState, unit: Piece) -> Sequence[Point]:
        mode = next(iter(self._setup.modes.values()))
        judge = judge_alone(self._features, state.obstacles_off, cast(Squad, unit), mode)
        closed, room = judge.closed_ground, judge.room
        spread = self.spread_of_points()
        return [at for at in spread if room.holds(at) and not any(closed.overlapped(at, judge.radius))]
