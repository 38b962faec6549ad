"""What people made: crops, bed edging, bridges, walls and clipped hedges."""

import math
from random import Random

import numpy as np

from ..paint.canvas import SHADOW, Canvas
from ..paint.colour import Colour, mix, palette, rgb, tone
from ..paint.fields import Array, Point, blur, fade
from ..paint.pen import Pen
from ..paint.shapes import polar
from .grid import TileJob, X, Y, sample
from .ground import furrow_pitch
from .plants import BEECH, BOX, PETALS, clump, flower, tuft
from .stones import MOSS

TIMBER = palette("#4c3424 #6c4c30 #987044 #a88050 #b8905c #cca874")
BRICK = palette("#744434 #88503c #985c44 #a86c50")
COPING = palette("#948c7c #9c9480 #a49c88 #b0a890")
CABBAGE = palette("#305c50 #447860 #609474 #84b08c #b0d0a4")
LETTUCE = palette("#487830 #649438 #84b044 #a8c858 #cce07c")
RED_LEAF = palette("#482838 #64344c #84485c #a06470 #b8a070")
WHEAT = palette("#987830 #b89440 #d0b054 #e4cc74")


def rosette(pen: Pen, rng: Random, x: float, y: float, radius: float, kind: int) -> None:
    tones = (CABBAGE, LETTUCE, RED_LEAF)[kind]
    for ring, (count, out, size) in enumerate(((7, 0.6, 0.44), (5, 0.34, 0.38), (1, 0, 0.36))):
        turn = rng.uniform(0, math.tau)
        for i in range(count):
            angle = turn + math.tau * i / count
            u, v = polar(x, y, angle, radius * out)
            pen.dot(u + 0.4, v + 0.8, radius * size + 0.5, tones[ring])
            pen.dot(u, v, radius * size, tones[ring + 1 + (math.sin(angle + 0.6) < -0.3)])


def carrot(pen: Pen, rng: Random, x: float, y: float) -> None:
    pen.oval(x, y + 7, 3.8, 4, rgb("#e08434"))
    for i in range(7):
        angle = -math.pi / 2 + rng.uniform(-1, 1)
        for along in (4, 8, 12, 16):
            pen.oval(
                *polar(x, y + 5, angle, along),
                3.2,
                1.7,
                tone(BEECH, 0.3 + i / 12),
                angle + rng.uniform(-1, 1),
            )


def pumpkin(pen: Pen, rng: Random, x: float, y: float) -> None:
    for i in range(6):
        u, v = polar(x, y, i + rng.random(), 9)
        pen.oval(u, v, 6.5, 5.5, tone(BEECH, rng.uniform(0.25, 0.7)), i)
    if rng.random() < 0.75:
        x, size = x + rng.uniform(-3, 3), rng.uniform(8, 11)
        for width, colour in zip(
            (1, 0.8, 0.5, 0.34), palette("#ac5820 #dc8430 #c46c28 #eca044"), strict=True
        ):
            pen.oval(x, y + 1, size * width, size * 0.82, colour)
        pen.stroke((x, y - size * 0.4), (x + 2, y - size), 2.6, BEECH[1])


def crops(canvas: Canvas, job: TileJob) -> None:
    """Rows of one crop a variant: cabbage, wheat, carrot, lettuce, pumpkin; then the same again."""
    rng, kind, pitch = job.rng, job.index % 5, furrow_pitch(job)
    gap = (32, 12, 19.2, 24, 32)[kind]
    with canvas.pen(height=2.5) as pen:
        for row in range(-2, 3):
            for column in range(-6, 7):
                x = (column + (0.5 if round(96 / gap) % 2 == 0 else 0)) * gap + rng.uniform(-1, 1)
                y = row * pitch + rng.uniform(-1, 1)
                if sample(job.grid.depth, x, y) < min(gap * 0.36, 11):
                    continue
                if kind == 1:
                    tuft(pen, rng, x, y + 12, 23, WHEAT, 8)
                    for _ in range(4):
                        at = x + rng.uniform(-5, 5), y - rng.uniform(0, 11)
                        pen.oval(*at, 4.2, 1.7, rng.choice(WHEAT[2:]), rng.uniform(-1.7, -1.1))
                elif kind == 2:
                    carrot(pen, rng, x, y)
                elif kind == 4:
                    pumpkin(pen, rng, x, y)
                else:
                    rosette(pen, rng, x, y, gap * rng.uniform(0.39, 0.45), 1 + (row == 0) if kind else 0)


def edging(canvas: Canvas, job: TileJob) -> None:
    """Boards along the sides of a square bed that are not in the mask."""
    corners = [(-48, -48), (48, -48), (48, 48), (-48, 48)]
    sides = [side for side in range(4) if not job.mask >> side & 1]
    with canvas.pen(height=2) as pen:
        for side in sides:
            pen.line(corners[side], corners[(side + 1) % 4], 6, TIMBER[1])
            (x0, y0), (x1, y1) = corners[side], corners[(side + 1) % 4]
            pen.line((x0 - 0.6, y0 - 0.8), (x1 - 0.6, y1 - 0.8), 3.6, TIMBER[4])
        for x, y in sorted({corners[(side + end) % 4] for side in sides for end in (0, 1)}):
            pen.box(x - 4, y - 4, x + 4, y + 4, TIMBER[1])
            pen.box(x - 3.5, y - 3.5, x + 2.5, y + 2, TIMBER[5])


def bridge(canvas: Canvas, job: TileJob) -> None:
    """A plank bridge along the axis given by the variant."""
    dx, dy = job.grid.sides[job.index % len(job.grid.sides)]
    angle, half = math.atan2(dy, dx), math.hypot(dx, dy) / 2 + (6 if job.loose else 0)

    def at(along: float, across: float, lift: float = 0) -> Point:
        arch = 5 * (1 - (along / half) ** 2)
        return polar(*polar(0, -arch - lift, angle, along), angle + math.pi / 2, across)

    ticks = [half * i / 6 for i in range(-6, 7)]
    with canvas.pen(height=7, shade=0.45) as pen:
        for start in ticks[:-1]:
            middle, width = start + half / 12, 31 + job.rng.uniform(-1.5, 1.5)
            pen.line(at(middle, -width, -2), at(middle, width, -2), half / 6 + 1, TIMBER[0])
            pen.line(at(middle, -width), at(middle, width), half / 6 - 1.4, job.rng.choice(TIMBER[2:5]))
            grain = job.rng.uniform(-22, 4)
            pen.stroke(at(middle, grain), at(middle + 1, grain + 20), 0.9, mix(TIMBER[1], TIMBER[2], 0.5))
    with canvas.pen(height=3) as pen:
        for across in (-27, 27):
            for start in ticks[:-1]:
                pen.line(at(start, across, 4), at(start + half / 5.8, across, 4), 5.5, TIMBER[1])
                pen.line(at(start, across, 5), at(start + half / 5.8, across, 5), 3, TIMBER[5])
            for along in (3 - half, 0, half - 3):
                pen.dot(*at(along, across, 3), 5.2, TIMBER[0])
                pen.dot(*at(along, across, 6), 4.6, TIMBER[4])


def masonry(canvas: Canvas, job: TileJob) -> None:
    """A cell full of dressed stone."""
    rng = job.rng
    canvas.wash(rgb("#585048"))
    course = furrow_pitch(job) / 2
    with canvas.pen() as pen:
        for row in range(-5, 5):
            x, y = -80 - rng.uniform(0, 20), row * course
            while x < 70:
                width, face = rng.uniform(20, 34), mix(rng.choice(COPING), rgb("#70645c"), 0.4)
                pen.box(x + 1, y + 1, x + width - 1, y + course - 1, mix(face, rgb("#d8d0bc"), 0.35))
                pen.box(x + 2, y + 3, x + width - 1, y + course - 1, face)
                x += width


def _run(job: TileJob, half: float) -> Array:
    """Pixels inside a square band that runs from the centre to each neighbour in the mask."""
    inside = np.minimum(half - abs(X), half - abs(Y))
    for dx, dy in job.grid.sides:
        along, across = (X * np.sign(dx), Y) if dx else (Y * np.sign(dy), X)
        if (dx, dy) in job.grid.chosen(job.mask):
            inside = np.maximum(inside, np.minimum(half - abs(across), along + half))
        elif (-dx, -dy) in job.grid.chosen(job.mask) and job.mask.bit_count() == 1:
            inside = np.maximum(inside, np.minimum(half - abs(across), 42 - abs(along)))
    return np.asarray(inside)


def _shifted(field: Array, right: int, down: int) -> Array:
    padded = np.pad(field, 32, mode="edge")
    return padded[32 - down : 32 - down + len(field), 32 - right : 32 - right + len(field)]


def wall_run(canvas: Canvas, job: TileJob) -> None:
    """A brick wall under stone slabs, showing its south face. Odd variants carry ivy."""
    rng = job.rng
    shape = fade(_run(job, 26), -0.5, 0.5)
    top = _shifted(shape, 0, -16)
    body = np.maximum.reduce([_shifted(shape, 0, down) for down in (-16, 0, 12)])
    canvas.wash(SHADOW, blur(_shifted(body, 11, 8), 2.5) * 0.42)
    canvas.wash(rgb("#8c7460"), body)
    with canvas.pen(body) as pen:
        for row in range(-12, 12):
            for column in range(-6, 6):
                x, y = column * 16 + row % 2 * 8, row * 8 + 4
                across_edge = x < -48 < x + 16 or x < 48 < x + 16  # Both tiles must agree on this brick.
                pen.box(x + 0.6, y + 0.6, x + 15, y + 7, BRICK[row % 3] if across_edge else rng.choice(BRICK))
    canvas.wash(SHADOW, body * blur(_shifted(top, 0, 4), 1.2) * 0.45)
    canvas.wash(rgb("#645c54"), top)
    with canvas.pen(top) as pen:
        for y in range(-88, 96, 24):
            for x in range(-120, 96, 48):
                left = x + y // 24 % 2 * 24
                fixed = abs(left + 24) >= 48 or not -48 < y < 24
                face = COPING[2] if fixed else rng.choice(COPING)
                pen.box(left + 0.6, y + 0.6, left + 47, y + 23, mix(face, rgb("#e0d8c4"), 0.4))
                pen.box(left + 2, y + 2.2, left + 47, y + 23, face)
    canvas.wash(rgb("#585048"), top * (1 - _shifted(top, -2, -2)) * 0.8)
    canvas.share(job.grid.weight(job.mask))
    _creep(canvas, job, body, MOSS, 1.7, 14)
    if job.index % 2:
        _creep(canvas, job, body, BEECH[1:6], 3.8, 40 + job.index * 25)


def _creep(canvas: Canvas, job: TileJob, wall: Array, tones: list[Colour], leaf: float, count: int) -> None:
    rng = job.rng
    x, y = rng.uniform(-18, 18), rng.uniform(-18, 24)
    with canvas.pen(height=leaf / 2, shade=0.3) as pen:
        for _ in range(count):
            u, v = rng.gauss(x, 14), rng.gauss(y, 14)
            if sample(wall, u, v) > 0.5 and sample(job.grid.depth, u, v) > 4:
                pen.oval(u, v, leaf, leaf * 0.7, rng.choice(tones), rng.uniform(0, 3))


def border(canvas: Canvas, job: TileJob) -> None:
    """Low flowers at the foot of the wall to the north."""
    rng = job.rng
    with canvas.pen(height=1.5, shade=0.3) as pen:
        for column in range(-2, 2):
            x, y, petals = column * 24 + 12 + rng.uniform(-4, 4), rng.uniform(-42, -35), rng.choice(PETALS)
            clump(pen, rng, x, y, rng.uniform(9, 13), BEECH, 3, 0.6)
            for _ in range(5):
                flower(pen, rng, x + rng.uniform(-9, 9), y + rng.uniform(-9, 6), petals, 1.7)


def hedge_run(canvas: Canvas, job: TileJob) -> None:
    rng = job.rng
    inside = blur(_run(job, 35), 4)
    shape = fade(inside, 0, 2)
    canvas.wash(SHADOW, blur(_shifted(shape, 8, 10), 3) * 0.45)
    canvas.wash(BOX[1], shape)
    canvas.share(job.grid.weight(job.mask))
    top = blur(fade(_shifted(inside, -2, -11), 5, 7), 3)
    sunlit = top - _shifted(top, 5, 7)
    with canvas.pen() as pen:
        for _ in range(1500):
            x, y = rng.uniform(-52, 50), rng.uniform(-52, 50)
            if sample(inside, x, y) > 0.5:
                light = (
                    0.16 + 0.42 * sample(top, x, y) + 0.4 * sample(sunlit, x, y) + rng.uniform(-0.14, 0.14)
                )
                pen.oval(x, y, 3.6, 2.3, tone(BOX, light), rng.uniform(0, 3))
