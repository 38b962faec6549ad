"""A whole evening from an empty menu, in a small window. Only names are typed, and every click is counted."""

import pygame
import pytest

from game.content.scenario import load_scenario
from game.session.checking import check_file
from game.session.collection import scenarios_folder
from tests.app.places import animal, board
from tests.app.player import Player
from tests.app.test_sheet import photograph

pytestmark = pytest.mark.usefixtures("home")

RABBITS = {"Hazel": (4, 18), "Fiver": (4, 19), "Bigwig": (3, 18), "Pipkin": (3, 19)}
FOX, BURROW = (50, 18), (45, 16)


class GameMaster(Player):
    def __init__(self):
        self._clicks = 0
        super().__init__(size=(1024, 640), opening="menu", auto_end=True)

    def send(self, kind, **fields):
        if kind == pygame.MOUSEBUTTONDOWN:
            assert self.surface.get_rect().collidepoint(fields["pos"])
            self._clicks += 1
        super().send(kind, **fields)

    def clicks(self):
        """The number of clicks and drags since the last call."""
        count, self._clicks = self._clicks, 0
        return count

    def presses(self, *labels):
        for label in labels:
            self.press(label)

    def answer(self, label, text, button="OK"):
        self.press(label)
        self.type(text)
        self.press(button)

    def scroll_panel_to(self, label):
        self.move((870, 330))
        for _ in range(20):
            if any(area.label == label for area in self.ui.hit_areas):
                return
            self.wheel(-1)
            self.settle()

    def travel(self, cell):
        self.click(cell)
        self.until(lambda: "travelling" not in self.words)


def make_the_scenario(master, folder):
    board(folder, [animal("unused", "rabbit", "blue", [0, 0])], size=(60, 36))
    master.press("New scenario")
    master.answer("A Tiled map…", str(folder / "map.tmx"), "Open")
    master.press("Rabbit")
    for cell in RABBITS.values():
        master.click(cell)
    for name, cell in RABBITS.items():
        master.click(cell)
        master.answer("Name", name)
        master.app.drop(photograph(folder / f"{name}.png"))
        master.frame()
    master.presses("Units", "Red", "Fox")
    master.click(FOX)
    master.presses("Map", "Refuge")
    master.click(BURROW)
    master.presses("Rules", "Exploration", "Save and play", "Start")


def explore(master):
    master.press("Fit the map")
    for report in ("Fox 1 is in sight", "Fox 1 is near"):
        master.travel((47, 18))
        assert report in master.words


def fight(master):
    master.presses("The referee's hand", "Combat", "Back to the game", "Dice", "Real dice", "Dice")
    master.go((48, 18))
    master.presses("End turn", "End turn", "End turn", "End turn")
    master.go(master.unit("hazel").at)
    master.presses("6", "1", "2", "Conditions and notes", "Bleeding", "Done")
    master.click(master.unit("fox-1").at)
    assert "Hazel's attack" in master.words
    master.presses("6", "1", "4")
    assert (master.unit("fox-1").hp, master.unit("hazel").hp) == (18 - 4, 10 - 4)


def flee(master):
    master.presses("The referee's hand", "Pursuit", "Blue", "Back to the game")
    master.click(BURROW)
    master.settle()
    assert master.game.to_act == ("fox-1",) and master.unit("fiver").status == "escaped"
    master.press("End turn")
    master.settle()
    assert "Every fugitive has escaped." in master.words


def test_four_rabbits_explore_fight_flee_and_go_on_another_day(tmp_path):
    master, clicks = GameMaster(), []
    make_the_scenario(master, tmp_path)
    clicks.append(master.clicks())
    for stage in (explore, fight, flee):
        stage(master)
        clicks.append(master.clicks())
    master.presses("Go on to…", "Blue", "Garden", "Save and play", "Start", "Menu", "Quit")
    assert [*clicks, master.clicks()] == [31, 3, 24, 6, 7]
    assert master.app.settings.folder == str(tmp_path)

    master = GameMaster()
    master.press("Continue")
    scenario, party = master.game.scenario, master.game.state.units
    assert scenario.map.path.stem == "garden" and master.game.real_dice
    assert {unit.name: unit.hp for unit in party} == {"Hazel": 6, "Fiver": 10, "Bigwig": 10, "Pipkin": 10}
    assert [condition.name for condition in master.unit("hazel").conditions] == ["bleeding"]
    assert all(unit.id in unit.stats.token and scenario.tokens[unit.stats.token] for unit in party)
    assert "conditions: [bleeding]" in (scenarios_folder() / "blue-garden.yaml").read_text("utf-8")
    assert [check_file(path) for path in scenarios_folder().glob("*.yaml")] == [("scenario", ())] * 2


def test_two_platoons_are_deployed_and_one_moves_in_three_clicks():
    master = GameMaster()
    master.presses("New scenario", "Infantry", "Farm", "Map", "Deployment zone")
    master.drag((1, 1), (18, 79))
    master.press("Red")
    master.drag((102, 1), (119, 79))
    master.presses("Units", "Rifle squad")
    for side, left in (("Blue", 4), ("Red", 110)):
        master.press(side)
        master.answer("–", f"{side} platoon")
        for number in range(10):
            master.click((left + 6 * (number // 5), 36 + 5 * (number % 5)))
    master.go((115, 10))
    for label in ("More", "Raise Arrives in round"):
        master.scroll_panel_to(label)
        master.press(label)
    master.presses("Save and play", "Start")
    assert master.clicks() == 42
    assert check_file(scenarios_folder() / "farm-scenario.yaml") == ("scenario", ())

    blue = [unit for unit in master.game.state.units if unit.group == "Blue platoon"]
    master.click(blue[0].at)
    master.press("Select Blue platoon")
    master.drag(blue[0].at, (4, 41))
    assert master.clicks() == 3 and len(blue) == 10
    for unit in blue:
        assert master.unit(unit.id).at == pytest.approx((unit.at[0], unit.at[1] + 5), abs=0.3)
    assert master.unit("rifle_squad-21").arrives == 2


def test_edits_keep_the_rounds_of_arrival_when_nobody_starts_on_the_map(tmp_path):
    units = [
        animal("early", "rabbit", "blue", [1, 1]),
        animal("late", "rabbit", "blue", [3, 3], arrives=3),
        animal("last", "fox", "red", [8, 8], arrives=5),
    ]
    master, path = GameMaster(), board(tmp_path, units)
    master.app.navigator.edit(path)
    master.frame()
    master.click((1, 1))
    master.press("Remove")
    master.drag((3, 3), (4, 4))
    master.press("Save")
    saved = [(unit.id, unit.at, unit.arrives) for unit in load_scenario(path).setup.units]
    assert saved == [("late", (4, 4), 3), ("last", (8, 8), 5)]
