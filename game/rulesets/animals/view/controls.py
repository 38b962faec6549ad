"""What playing an animal adds to the board's controls: arcs, dodging, running attacks and fighting on."""

from functools import partial

from game.core.phrases import title
from game.movement.board.rules import AttackOption
from game.rulesets.animals.state import AnimalState
from game.rulesets.animals.view import arcs
from game.rulesets.animals.view.presenter import AnimalPresenter
from game.view.board.chase import Chase
from game.view.board.controls import BoardControls
from game.view.board.journey import Journey
from game.view.board.plan import Plan
from game.view.overlay import Item
from game.view.panel import Choice


class AnimalControls(BoardControls[AnimalState, AnimalPresenter]):
    @property
    def journey_kind(self) -> type[Journey] | None:
        return {"exploration": Journey, "pursuit": Chase}.get(self.state.phase)

    def commit(self, plan: Plan, move: str) -> None:
        """A Run that can end in an attack waits for the player to say whether it does."""
        tactics = self.rules.attacks(self.state, plan.unit) if "+" in move else []
        aims = {it.name: self.rules.aim(self.state, plan.unit, it.name, move) for it in tactics}
        if reaching := [name for name, aim in aims.items() if aim.chances]:
            self.aim(plan, reaching, move)
        else:
            super().commit(plan, move)

    def selection_overlay(self) -> list[Item]:
        """In combat, the selected animal's arcs: as cells while it is pointed at, and otherwise as curves."""
        if (
            not self.selected
            or self.state.phase != "combat"
            or not (animal := self.state.unit(self.selected)).in_play
        ):
            return []
        layout, pose = self.presenter.ground.layout, (animal.at, animal.facing)
        if self.pointed_unit == animal.id:
            return [*arcs.areas(layout, *self.presenter.rules.arcs(*pose)), *arcs.names(layout, *pose)]
        board = self.presenter.ground_in(self.state)
        return arcs.brackets(board, *pose)

    def attack_button(self, plan: Plan, attack: AttackOption) -> Choice:
        """A tactic with no target, such as Dodge, is used as soon as it is clicked."""
        if attack.targeted:
            return super().attack_button(plan, attack)
        action = f"{plan.unit} dodge {attack.name}"
        refusal = self.refusal_of(action)
        why_not = refusal.text if refusal else ""
        return Choice(
            title(attack.name), partial(self.act, action), attack.description, icon="shield", why_not=why_not
        )

    def continuation(self) -> Choice | None:
        if any(animal.status == "caught" for animal in self.state.units):
            return Choice(
                "Fight on", partial(self.act, "@combat"), "Go on to combat from here.", primary=True
            )
        return None
