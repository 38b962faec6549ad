from concurrent.futures import ThreadPoolExecutor

import pygame

from game.render import text


def test_the_main_font_has_every_letter_that_is_not_looked_up():
    letters = [letter for letter in map(chr, range(0x2300)) if text._WESTERN.fullmatch(letter)]
    assert "é" in letters
    for bold in (False, True):
        assert [letter for letter in letters if not text._has(text._bundled("", bold), letter)] == []


def test_sizes_that_share_a_font_do_not_disturb_each_other():
    def drawn(surface):
        return pygame.image.tobytes(surface.premul_alpha(), "RGBA")

    pygame.font.init()
    jobs = [(f"Hedgerow {number}", 9 + number % 7 * 4) for number in range(70)]
    alone = [
        pygame.Font(text._bundled("", False), size).render(words, True, "#ffffff") for words, size in jobs
    ]
    with ThreadPoolExecutor(4) as threads:
        labels = list(threads.map(lambda job: text.label(*job, "#ffffff"), jobs))
    assert [drawn(label) for label in labels] == [drawn(label.copy()) for label in alone]
    assert [text.width(*job) for job in jobs] == [label.width for label in alone]
