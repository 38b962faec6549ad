from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.render import fonts, text
from game.render.text_order import visual_order


def test_the_main_font_has_every_letter_that_is_not_looked_up():
    letters = [letter for letter in map(chr, range(0x2300)) if text._WESTERN.fullmatch(letter)]
    assert "é" in letters
    for bold in (False, True):
        assert [letter for letter in letters if not fonts.has_letter(fonts.main_face(bold), letter)] == []


def test_sizes_that_share_a_font_do_not_disturb_each_other():
    def drawn(surface):
        return pygame.image.tobytes(surface.premul_alpha(), "RGBA")

    pygame.font.init()
    jobs = [(f"Hedgerow {number}", 9 + number % 7 * 4) for number in range(70)]
    alone = [pygame.Font(fonts._file("notos"), size).render(words, True, "#ffffff") for words, size in jobs]
    with ThreadPoolExecutor(4) as threads:
        labels = list(threads.map(lambda job: text.label(*job, "#ffffff"), jobs))
    assert [drawn(label) for label in labels] == [drawn(label.copy()) for label in alone]
    assert [text.width(*job) for job in jobs] == [label.width for label in alone]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "word", ["Заяц", "Λαγός", "Thỏ", "أرنب", "ארנב", "კურდღელი", "กระต่าย", "うさぎ兎", "这", "토끼"]
)
def test_these_scripts_need_no_system_font(word, bold, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda *_: None)
    for letter in word:
        assert fonts.has_letter(fonts.face_for.__wrapped__(letter, bold), letter)


LION, FOX, POINTED, RABBIT = "אריה", "שועל", "שׁוּעָל", "أرنب"


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        (f"{LION} 12", ["12 ", LION]),
        (f"{RABBIT} (2)", ["(2) ", RABBIT]),
        (f"{RABBIT} ١٢", ["١٢ ", RABBIT]),
        (f"{LION} [{FOX}]!", ["![", FOX, "] ", LION]),
        (f"{LION} (Rex)", ["(Rex) ", LION]),
        (f"{LION} attacks {FOX}.", [LION, " attacks ", FOX, "."]),
        (f"{LION} attacks {POINTED}.", [LION, " attacks ", POINTED[::-1], "."]),
        (f"{LION} (2) moves (slowly).", ["(2) ", LION, " moves (slowly)."]),
    ],
)
def test_right_to_left_names_keep_their_numbers_and_brackets_in_order(typed, left_to_right):
    expected = "".join(part[::-1] if part in (LION, FOX, RABBIT) else part for part in left_to_right)
    assert visual_order(typed) == expected


def test_a_number_is_drawn_to_the_left_of_its_hebrew_name():
    def pixels(surface):
        return pygame.surfarray.array_alpha(surface).tolist()

    whole, number, name = (text.label(words, 20, "#ffffff") for words in (f"{LION} 12", "12 ", LION))
    assert pixels(whole) == pixels(number) + pixels(name)


def test_an_emoji_comes_from_the_system_at_the_size_of_the_text():
    if not any(fonts._emoji_faces()):
        pytest.skip("this system has no emoji font")
    assert fonts.face_for("🦊", False).emoji
    picture = text.label("🦊", 20, "#ffffff")
    assert picture.width == text.width("🦊", 20) and 14 <= picture.get_bounding_rect().height <= 26


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_long_path_wraps_after_a_folder(slash):
    path = slash.join(["games", "warren", "bad.yaml:2"])
    assert text.wrapped(path, 14, text.width(path[:-3], 14)) == (f"games{slash}warren{slash}", "bad.yaml:2")
