"""What a custom game adds to the board's controls: counters, and ending one unit's turn or a whole side's."""

from functools import partial

from game.core.phrases import possessive
from game.rulesets.custom.state import CustomState
from game.rulesets.custom.view.presenter import CustomPresenter, number_label
from game.view.board.controls import BoardControls
from game.view.board.journey import Journey
from game.view.board.plan import Plan
from game.view.panel import Choice, Field, Form, Group


class CustomControls(BoardControls[CustomState, CustomPresenter]):
    @property
    def _side_acts(self) -> bool:
        """Whether several units share this turn."""
        return self.presenter.rules.setup.game.order == "side" and len(self.acting) > 1

    @property
    def journey_kind(self) -> type[Journey] | None:
        """A party whose units take their turns one by one may travel while it knows of no enemy."""
        if not self.plan or self.presenter.rules.setup.game.order != "listed":
            return None
        traveller = self.state.unit(self.plan.unit)
        return None if any(self.rules.hostile(traveller, unit) for unit in self.state.on_board) else Journey

    def groups(self) -> list[Group]:
        if not (self.plan and self._side_acts):
            return super().groups()
        end = self._end_button(f"Done with {self.state.unit(self.plan.unit).name}", self.plan)
        return [*super().groups(), Group("", [end])]

    def finish(self) -> Choice | None:
        if self._side_acts:
            side = self.presenter.side_name(self.state.side)
            action = f"{self.plan.unit if self.plan else self.acting[0]} end all"
            refusal = self.refusal_of(action)
            all_moved = all(self.state.unit(unit_id).progress.moved for unit_id in self.acting)
            end, why_not = partial(self.act, action), refusal.text if refusal else ""
            return Choice(f"End turn: {side}", end, key="n", icon="check", primary=all_moved, why_not=why_not)
        return self._end_button("End turn", self.plan, key="n") if self.plan else super().finish()

    def _end_button(self, label: str, plan: Plan, key: str = "") -> Choice:
        """A mode lasts into later turns, so one that was chosen is declared even if the unit stays put."""
        declaring, ending = [f"{plan.unit} declare {plan.mode}"] if plan.mode else [], f"{plan.unit} end"
        refusal = None if declaring else self.refusal_of(ending)
        end, why_not = partial(self.act, *declaring, ending), refusal.text if refusal else ""
        return Choice(
            label, end, key=key, icon="check", primary=bool(key) and not plan.can_move, why_not=why_not
        )

    def fields(self) -> Form | None:
        """The selected unit's counters, which the players may change at any time."""
        if not self.selected or not self.acting or not (unit := self.state.unit(self.selected)).counters:
            return None
        fields = [
            Field(number_label(name), str(value), partial(self._set_counter, unit.id, name), value)
            for name, value in unit.counters.items()
        ]
        return Form(f"{possessive(unit.name)} counters", fields)

    def _set_counter(self, unit_id: str, counter: str, value: str) -> None:
        self.act_keeping_mode(f"{unit_id} set {counter} {value}")
        if unit_id not in self.acting and self.state.unit(unit_id).in_play:
            self.selected = unit_id
