"""Seeded random clicks, keys, resizes and loss of focus."""

import random

import pygame

KEYS = [
    *"wqesdtrmhnbg0123=-,.",
    "enter",
    "escape",
    "backspace",
    "delete",
    "space",
    "f1",
    "f10",
    "left",
    "up",
    "home",
]
KEYS += ["ctrl+z", "ctrl+y", "ctrl+s", "ctrl+a"]
TEXTS = ["3", "-1", "1e9", "nan", "", "<b>x</b>", "a'b \"c", "兎", "\0", "fox, bite"]
SIZES = [(960, 540), (1024, 640), (1280, 720), (701, 333), (1100, 900), (40, 30)]
# These lead to folders whose files differ from one machine to the next.
OFF_LIMITS = ("Up one folder", "Home folder")
# These would leave a socket open.
OFF_LIMITS += ("Host…", "Host this game…", "Host a game…")


def monkey(player, seed, steps):
    chance = random.Random(seed)

    def anywhere():
        """Half the time near a unit, where most can happen."""
        pos = chance.uniform(0, player.surface.width), chance.uniform(0, player.surface.height)
        if player.scene.has_game and player.game.state.units and chance.random() < 0.7:
            state = player.game.state
            unit = state.unit(chance.choice([*player.game.to_act, chance.choice(state.units).id]))
            spread = chance.choice([2, 70])
            pos = tuple(chance.gauss(part, spread) for part in player.pos(unit.at))
        return pos

    def tap(pos, button=1, times=1):
        for _ in range(times):
            spot = player.ui.hit_area_at(tuple(part / player.ui.scale for part in pos))
            if not spot or spot.label not in OFF_LIMITS:
                player.tap(pos, button)

    def press():
        if hit_areas := [spot for spot in player.ui.hit_areas if spot.click and spot.label]:
            tap(tuple(part * player.ui.scale for part in chance.choice(hit_areas).rect.centre))

    def drag():
        button = chance.choice([1, 1, 2, 3])
        player.send(pygame.MOUSEBUTTONDOWN, pos=anywhere(), button=button)
        player.move(anywhere())
        chance.choice([resize, blur, key, lambda: tap(anywhere(), 3), player.frame, player.frame])()
        player.send(pygame.MOUSEBUTTONUP, pos=anywhere(), button=button)

    def key():
        player.keys(chance.choice(KEYS))

    def resize():
        player.surface = pygame.Surface(chance.choices(SIZES, [6, 6, 3, 1, 1, 1])[0])
        player.frame()

    def blur():
        player.send(chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))

    tricks = {
        press: 10,
        lambda: tap(anywhere(), times=chance.choice([1, 2])): 8,
        lambda: player.move(anywhere()): 2,
        lambda: player.wheel(chance.choice([-3, -1, 1, 3])): 1,
        lambda: player.type(chance.choice(TEXTS)): 2,
        lambda: (player.scene.poll(), player.frame(1)): 1,
        drag: 3,
        key: 6,
        resize: 1,
        blur: 1,
    }
    home = list(player.app.scenes)
    for step in range(steps):
        chance.choices(list(tricks), list(tricks.values()))[0]()
        if step % 25 == 24 and chance.random() < 0.7:
            player.app.scenes[:], player.app.dialogs = home, []
            player.frame()
