"""Things that grow wild: grasses, flowers, heather, brambles and trees."""

import math
from collections.abc import Sequence
from random import Random

from ..paint.canvas import Canvas
from ..paint.colour import Colour, mix, palette, rgb, tone
from ..paint.pen import Pen
from ..paint.shapes import polar
from .grid import TileJob

OAK = palette("#1e402e #285234 #34663a #447a40 #5a8e46 #78a450 #98b85c")
BEECH = palette("#25462c #335c32 #447236 #59883c #739e44 #92b450 #b4c864")
PINE = palette("#1c3c34 #244c3c #2e5e44 #3c724c #528858 #70a064")
BOX = palette("#18341f #204428 #2a5630 #366838 #467a40 #5c8e4a")
BRIAR = palette("#30382a #40502e #526436 #687840 #84904c")
HAY = palette("#68803c #849444 #a0a850 #b8b860 #d0c874")
REED = palette("#345838 #4c7440 #6c904c #98ac5c")
LING = palette("#585060 #6c5878 #80648c #9474a0 #a888b0 #bca0c4")
ROSE_LING = palette("#5c505c #745870 #886484 #9c7494 #b088a4 #c4a0b8")
OLD_LING = palette("#505448 #5c6048 #6c7050 #7c7c5c #908870 #a8949c")
PETALS = palette("#f4f0dc #f0d458 #e8a8c0 #a8b4ec #dc6448")


def tuft(
    pen: Pen, rng: Random, x: float, y: float, height: float, tones: Sequence[Colour], blades: int
) -> None:
    """A fan of blades, leaning with the wind, dark behind and light in front."""
    for i in range(blades):
        lean = rng.uniform(-1, 1)
        tip = polar(x, y, -math.pi / 2 + 0.15 + lean * 0.65, height * rng.uniform(0.65, 1))
        colour = tone(tones, (i + rng.random()) / blades)
        pen.stroke((x + lean * height / 7, y), tip, 1.2 + height / 20, colour, -lean * height / 9)


def flower(pen: Pen, rng: Random, x: float, y: float, colour: Colour, size: float = 1.5) -> None:
    turn = rng.random()
    pen.oval(x + 1, y + 2, size * 2.2, size * 1.6, rgb("#648c44"))
    for i in range(5):
        pen.dot(*polar(x, y, turn + math.tau * i / 5, size * 1.15), size * 0.85, colour)
    pen.dot(x, y, size * 0.6, rgb("#d89c30"))


def clump(
    pen: Pen,
    rng: Random,
    x: float,
    y: float,
    radius: float,
    tones: Sequence[Colour],
    leaf: float,
    lift: float,
) -> None:
    """A ball of foliage: dabs whose tone follows the light on a sphere."""
    pen.dot(x + radius * 0.06, y + radius * 0.12, radius, tone(tones, lift - 0.42))
    dabs = []
    for _ in range(int(2.4 * (radius / leaf) ** 2) + 4):
        u, v = polar(0, 0, rng.uniform(0, math.tau), math.sqrt(rng.random()))
        dabs.append((lift - 0.17 * u - 0.25 * v + rng.uniform(-0.06, 0.06), u, v))
    for light, u, v in sorted(dabs):
        size = leaf * rng.uniform(0.8, 1.25)
        at = x + u * radius * 0.92, y + v * radius * 0.88
        pen.oval(*at, size, size * 0.66, tone(tones, light), math.atan2(v + 0.6, u) + rng.uniform(-0.5, 0.5))


def crown(pen: Pen, rng: Random, x: float, y: float, radius: float, tones: Sequence[Colour]) -> None:
    pen.dot(x, y + 2, radius * 0.85, tones[0])
    for count, out, lift in ((9, 0.68, 0.4), (4, 0.33, 0.55), (1, 0.05, 0.68)):
        turn = rng.uniform(0, math.tau)
        lobes = [polar(0, -0.2 * (0.68 - out), turn + math.tau * i / count, out) for i in range(count)]
        for u, v in sorted(lobes, key=lambda lobe: -lobe[1]):
            size = radius * rng.uniform(0.29, 0.39)
            clump(pen, rng, x + u * radius, y + v * radius, size, tones, 3.7, lift - 0.16 * u - 0.22 * v)


def conifer(pen: Pen, rng: Random, x: float, y: float, radius: float) -> None:
    """Skirts of drooping boughs, one above the other."""
    for tier in range(5):
        reach, level = radius * (0.95 - tier * 0.17), y + radius * (0.4 - tier * 0.33)
        apex = x, level - radius * 0.55
        pen.oval(x, level, reach * 0.8, reach * 0.48, PINE[0])
        count = 22 - tier * 3
        for i in sorted(range(count), key=lambda i: -abs(i - count / 2)):
            angle = -0.25 + (math.pi + 0.5) * (i + rng.random()) / count
            out = reach * rng.uniform(0.85, 1.1)
            tip = x + math.cos(angle) * out, level + math.sin(angle) * out * 0.58
            light = 0.42 + tier * 0.07 - 0.3 * math.cos(angle) + rng.uniform(-0.1, 0.1)
            root = apex[0] + (tip[0] - x) * 0.1, apex[1] + (tip[1] - apex[1]) * 0.1
            pen.stroke(root, tip, radius * (0.24 - tier * 0.03), tone(PINE, light), 2.5 * math.cos(angle))


def woods(canvas: Canvas, job: TileJob) -> None:
    rng, pines, apples = job.rng, job.grid.stagger == "y", not job.grid.stagger
    turn = rng.uniform(0, math.tau)
    if job.loose and not pines and (job.index % 2 or apples):
        trees = [] if apples else [(*polar(0, 0, turn + 2.2 * i, 42), 23.0) for i in range(2)]
        trees.append((*polar(0, -4, turn + 4.2, 5), rng.uniform(48, 53) if apples else rng.uniform(54, 60)))
    else:
        out, size = (31, 38) if job.loose else (17, 25) if apples else (23, 29)
        trees = [(*polar(0, -2, turn + 2.1 * i, out), size - 2.0 + i * 2) for i in range(3)]
    for x, y, radius in sorted(trees, key=lambda tree: tree[1]) if pines else trees:
        with canvas.pen(height=radius / 5, shade=0.45) as pen:
            if pines:
                conifer(pen, rng, x, y, radius)
            else:
                crown(pen, rng, x, y, radius, rng.choice((OAK, OAK, BEECH)))
            for u, v in job.grid.scatter(rng, 15, 17, 10) if apples and job.loose else ():
                pen.dot(x + u, y + v, 3, rgb("#c04c34"))
                pen.dot(x + u - 0.8, y + v - 0.8, 1.1, rgb("#f0a070"))


def tall_grass(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    with canvas.pen(height=2, shade=0.22) as pen:
        for x, y in job.spots(14, 8):
            height = rng.uniform(21, 30)
            tuft(pen, rng, x, y + 10, height, HAY, 9)
            if rng.random() < 0.3:
                pen.oval(x + 5, y + 11 - height, 3.8, 1.4, rgb("#dcd494"), -1.1)


def meadow(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    petals = (PETALS[0], PETALS[1], PETALS[job.index % 5])
    with canvas.pen() as pen:
        for x, y in job.spots(21, 11, 14):
            tuft(pen, rng, x, y + 3, 9, palette("#709848 #88ac50 #bcd074"), 4)
            colour = rng.choice(petals)
            for _ in range(rng.randint(1, 3)):
                flower(pen, rng, x + rng.uniform(-9, 9), y + rng.uniform(-8, 8), colour, rng.uniform(1.4, 2))


def heather(canvas: Canvas, job: TileJob) -> None:
    """Cushions of tiny flower spikes, grown into each other."""
    rng = job.rng
    with canvas.pen(height=2.5, shade=0.28) as pen:
        for x, y in job.spots(21, 13):
            radius, tones = rng.uniform(11, 21 if job.loose else 16), rng.choice((LING, LING, ROSE_LING))
            tuft(pen, rng, x + rng.uniform(-14, 14), y + radius * 0.8, 13, palette("#546840 #74844c"), 6)
            pen.oval(x, y + 2, radius * 0.95, radius * 0.7, tones[0])
            if job.loose and rng.random() < 0.13:  # Not every cushion is in flower.
                tones = OLD_LING
            count, lift = int(radius**2 * 0.42), rng.uniform(0.44, 0.6)
            sprigs = [polar(0, 0, rng.uniform(0, math.tau), math.sqrt(rng.random())) for _ in range(count)]
            for u, v in sorted(sprigs, key=lambda sprig: -sprig[1]):
                colour = tone(tones, lift - 0.12 * u - 0.24 * v + rng.uniform(-0.15, 0.15))
                pen.oval(x + u * radius, y + v * radius * 0.72 - 1, 2.9, 1.6, colour, u * 0.6 - math.pi / 2)


def brambles(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    with canvas.pen(height=4) as pen:
        for x, y in job.spots(22, 17):
            clump(pen, rng, x, y, rng.uniform(14, 18), BRIAR, 3.4, 0.52)
    with canvas.pen(height=1) as pen:
        for x, y in job.spots(23, 19):
            angle, cane = rng.uniform(-0.9, 0.9), rng.choice(palette("#9c6c58 #84504c"))
            pen.stroke(polar(x, y, angle, -18), polar(x, y, angle, 19), 2.2, cane, -10)
            for along in (-10, -3, 5, 11):
                root = polar(*polar(x, y, angle, along), angle - math.pi / 2, 10 - along**2 / 33)
                pen.stroke(root, polar(*root, angle + rng.choice((-1.2, 1.2)), 4.5), 1.6, cane)
        for x, y in job.spots(19, 12, 14):
            berry = rng.choice(palette("#2c1c38 #2c1c38 #b03c48"))
            for i in range(3):
                pen.dot(*polar(x, y, i * 2.1, 1.6), 1.7, berry)
            pen.dot(x - 1, y - 1, 0.7, rgb("#d8c8e0"))


def reed(pen: Pen, rng: Random, x: float, y: float) -> None:
    tuft(pen, rng, x, y, rng.uniform(17, 26), REED, 11)
    for _ in range(rng.choice((0, 0, 1, 2))):
        top = x + rng.uniform(-6, 7), y - rng.uniform(19, 27)
        pen.line((x, y), top, 0.9, REED[2])
        pen.oval(*top, 4.2, 1.8, rgb("#644028"), math.atan2(top[1] - y, top[0] - x))


def reeds(canvas: Canvas, job: TileJob) -> None:
    with canvas.pen(height=2, shade=0.3) as pen:
        for x, y in job.spots(21, 12, 13):
            reed(pen, job.rng, x, y + 7)


def hedge(canvas: Canvas, job: TileJob) -> None:
    with canvas.pen(height=6, shade=0.5) as pen:
        for x, y in job.spots(15, 14):
            clump(pen, job.rng, x, y, 15, BOX, 3.4, 0.52)


def lilies(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    with canvas.pen(height=1.5, shade=0.3) as pen:
        for i, (x, y) in enumerate(job.grid.scatter(rng, 13, job.grid.width / 2 - 22, 4)):
            radius, notch = rng.uniform(5.5, 8.5), rng.uniform(0, math.tau)
            rim = [polar(x, y, notch + 5.7 * k / 16, radius) for k in range(17)]
            pen.polygon([(x, y), *rim], rng.choice(palette("#5c9850 #78ac58")))
            if i == 1 and job.index % 2:
                for k in range(8):
                    pen.stroke((x, y), polar(x, y, math.tau * k / 8, 6), 3, mix(PETALS[0], PETALS[2], k % 2))
                pen.dot(x, y, 1.5, PETALS[1])


def posy(canvas: Canvas, job: TileJob) -> None:
    """A few flowers, toadstools or a fern, off-centre so that a token does not hide them."""
    rng = job.rng
    x, y = polar(0, 0, job.index * 2.4, job.grid.width / 4)
    with canvas.pen(height=1, shade=0.22) as pen:
        if job.index % 4 == 3:
            for i in range(7):
                angle = math.tau * i / 7 + rng.uniform(-0.2, 0.2)
                colour = tone(BEECH, 0.55 - 0.22 * math.sin(angle + 0.6))
                for along in range(3, 15, 3):
                    root = polar(x, y, angle, along)
                    for side in (-0.9, 0.9):
                        pen.stroke(root, polar(*root, angle + side, 7 - along / 4), 2.2, colour)
            return
        tuft(pen, rng, x, y + 6, 13, palette("#548044 #6c9448 #a4c068"), 7)
        for _ in range(3):
            u, v = x + rng.uniform(-12, 12), y + rng.uniform(-3, 11)
            if job.index == 4:
                pen.oval(u, v + 2.5, 1.4, 2.6, PETALS[0])
                pen.oval(u, v, 4, 2.7, rgb("#c4543c"))
                pen.dot(u - 1, v - 0.7, 0.7, PETALS[0])
            else:
                flower(pen, rng, u, v, PETALS[job.index % 2], 1.3)


def tussocks(canvas: Canvas, job: TileJob) -> None:
    """A drift of clover and coarse tufts, too low to be taken for tall grass."""
    rng, turf = job.rng, job.grid.turf
    tones = [mix(turf, OAK[2], 0.55), mix(turf, OAK[2], 0.3), mix(turf, HAY[4], 0.45)]
    x, y = polar(0, 0, job.index * 2.4, job.grid.width / 6)
    with canvas.pen(height=1, shade=0.14) as pen:
        for _ in range(16):
            u, v, turn = x + rng.uniform(-22, 22), y + rng.gauss(0, 7), rng.random() * 2
            colour = rng.choice(tones[:2])
            for leaf in range(3):
                pen.dot(*polar(u, v, turn + leaf * 2.1, 2), 1.7, colour)
        for _ in range(3):
            tuft(pen, rng, x + rng.uniform(-20, 20), y + rng.uniform(-9, 12), rng.uniform(11, 16), tones, 7)
