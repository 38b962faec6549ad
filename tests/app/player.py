"""Plays the program through its real events and frames, on a surface in place of a window."""

import math
import time

import pygame

from game.app.application import App
from game.app.router import Router
from game.app.settings import Settings
from game.app.waiting import WaitingScene
from game.geometry.plane import towards
from game.ui.frame import Ui
from game.view.overlay import Ring
from game.view.secrets.viewpoint import Showing


class ReadingUi(Ui):
    """Keeps the words of the last frame."""

    def begin(self, *args):
        self.words = []
        super().begin(*args)

    def text(self, rect, words, *args, **style):
        if self.shows(rect):
            self.words.append(words)
        super().text(rect, words, *args, **style)


class Player:
    def __init__(self, target=None, size=(1280, 720), opening="play", seed=1, secrets=False, **settings):
        """Unless it is to keep `secrets`, a game that has any is opened with everything shown."""
        pygame.display.init()
        self.app = App(Settings(**{"speed": 0, "auto_end": False, **settings}), Router)
        self.ui = self.app.ui = ReadingUi()
        self.surface, self.now = pygame.Surface(size), 0.0
        self.app.navigator.start(opening, target and str(target), seed)
        self.finish_opening()
        if self.app.failure:
            raise self.app.failure
        if not secrets and hasattr(self.scene, "viewpoint") and self.scene.viewpoint.covered:
            self.scene.viewpoint.choose(Showing.EVERYTHING)
        self.frame()

    # Looking

    @property
    def scene(self):
        return self.app.scene

    @property
    def game(self):
        return self.scene.client.connection.host.game

    @property
    def map_view(self):
        return self.scene.field.map_view if hasattr(self.scene, "field") else self.scene.map_view

    @property
    def actions(self):
        return [moment.action for moment in self.game.moments[1 : self.game.cursor + 1]]

    @property
    def refusal(self):
        return self.scene.client.refusal

    @property
    def words(self):
        return " ".join(self.ui.words)

    def unit(self, unit_id):
        return self.game.state.unit(unit_id)

    def overlay(self, kind):
        scene = self.scene
        tool = scene.group_tool if scene.tool is getattr(scene, "controls", None) else scene.tool
        return [item for item in tool.overlay() if isinstance(item, kind)]

    def spot(self, label):
        found = [spot for spot in self.ui.hit_areas if spot.label == label]
        assert found, f"no {label!r} among {[spot.label for spot in self.ui.hit_areas if spot.label]}"
        return found[0]

    def frame(self, seconds=0.02):
        self.finish_opening()
        self.now += seconds
        self.app.draw(self.surface, self.now)

    def finish_opening(self):
        while isinstance(self.scene, WaitingScene):
            self.app.draw(self.surface, self.now)
            self.scene.job.wait()
            with self.app.reporting_errors():
                self.scene.poll()

    def until(self, done, frames=3000):
        for _ in range(frames):
            if done():
                return
            time.sleep(0.005)
            self.scene.poll()
            self.frame(0.1)
        raise AssertionError(f"it never happened; the screen says: {self.words}")

    def settle(self):
        """Until nothing more is about to be drawn."""
        self.until(lambda: self.ui.wait is None or self.ui.wait > 0.45)

    def shot(self, path):
        self.settle()
        pygame.image.save(self.surface, path)

    # The pointer. `at` is a cell or centimetres, and `pos` is on screen.

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, **fields))
        self.frame()

    def pos(self, at):
        return self.map_view.camera.to_screen(self.game.scenario.ground.pixel(at))

    def pos_of(self, label):
        return tuple(part * self.ui.scale for part in self.spot(label).rect.centre)

    def move(self, pos):
        self.send(pygame.MOUSEMOTION, pos=pos)

    def tap(self, pos, button=1):
        self.move(pos)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def point(self, at):
        self.move(self.pos(at))

    def click(self, at, ctrl=False):
        if ctrl:
            self.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
        self.tap(self.pos(at))
        if ctrl:
            self.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)

    def go(self, at):
        """The quick move."""
        self.click(at)
        self.click(at)

    def drag(self, start, *stops, button=1):
        """With a right click at each stop but the last."""
        self.move(self.pos(start))
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pos(start), button=button)
        places = [self.pos(stop) for stop in stops]
        for pos in places[:-1]:
            self.tap(pos, 3)
        self.move(places[-1])
        self.send(pygame.MOUSEBUTTONUP, pos=places[-1], button=button)

    def wedge(self, facing, tier=0):
        """Where a wedge of the open ring is on screen."""
        (ring,), ground = self.overlay(Ring), self.game.scenario.ground
        heading = ground.layout.heading(ground.grid.facings.index(facing))
        wedge = min(ring.wedges, key=lambda wedge: abs(math.remainder(wedge.heading - heading, math.tau)))
        radius = sum(Ring.RADII[tier : tier + 2]) / 2 * self.ui.scale
        return towards(self.map_view.camera.to_screen(ring.at), wedge.heading, radius)

    def press(self, label):
        self.tap(self.pos_of(label))

    def wheel(self, notches):
        self.send(pygame.MOUSEWHEEL, y=notches)

    # The keyboard

    def keys(self, *combinations):
        for combination in combinations:
            *held, name = combination.split("+")
            mod = sum({"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}[it] for it in held)
            key = pygame.key.key_code("return" if name == "enter" else name)
            self.key(key, getattr(pygame, f"KSCAN_{name.upper()}", 0), mod=mod)

    def key(self, key, scancode, typed="", mod=0):
        """Presses and releases one key, as SDL reports it."""
        self.send(pygame.KEYDOWN, key=key, scancode=scancode, unicode=typed, mod=mod)
        self.send(pygame.KEYUP, key=key, scancode=scancode, unicode=typed, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
