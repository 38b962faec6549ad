"""Other keyboards, input methods, screens and file systems."""

import subprocess
import sys

import pygame
import pytest

from game.app.display_scale import DisplayScale
from game.app.input_method import InputMethod
from game.ui.dialog import Prompt
from game.ui.keyboard import key_label
from tests.app.places import animal, board
from tests.app.player import Player

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.fixture
def me(tmp_path):
    units = [animal("hazel", "rabbit", "warren", [4, 6]), animal("fox", "fox", "hunters", [11, 0], "S")]
    return Player(board(tmp_path, units))


# The key codes and characters are those that SDL reports on X11 under each layout.
@pytest.mark.parametrize("letters", ["цтяы", "ςνζσ"], ids=["Russian", "Greek"])
def test_shortcuts_work_without_latin_letters(me, letters):
    w, n, z, s = letters
    me.key(ord(w), pygame.KSCAN_W, w)
    me.keys("enter")
    me.key(ord(n), pygame.KSCAN_N, n)
    assert me.actions == ["hazel move F", "hazel end"]
    me.key(ord(z), pygame.KSCAN_Z, z, CTRL)
    assert me.actions == ["hazel move F"]
    me.key(ord(s), pygame.KSCAN_S, s, CTRL)
    assert "Save the game" in me.words


def test_on_azerty_steps_go_by_position_and_undo_by_its_letter(me):
    me.key(pygame.K_w, pygame.KSCAN_Z, "w")
    me.key(pygame.K_a, pygame.KSCAN_Q, "a")
    me.key(pygame.K_z, pygame.KSCAN_W, "z")
    me.keys("enter")
    assert me.actions == ["hazel move LF"]
    me.key(pygame.K_w, pygame.KSCAN_Z, "\x17", CTRL)
    assert me.actions == ["hazel move LF"]
    me.key(pygame.K_z, pygame.KSCAN_W, "\x1a", CTRL)
    assert me.actions == []
    me.scene.client.review(0)
    me.frame()
    me.key(pygame.K_SEMICOLON, pygame.KSCAN_COMMA, ".", SHIFT)
    assert me.actions == ["hazel move LF"]


@pytest.mark.parametrize(
    ("press", "factor"),
    [
        pytest.param((pygame.K_6, pygame.KSCAN_6, "-"), 2**-0.5, id="French -"),
        pytest.param((pygame.K_1, pygame.KSCAN_1, "+", SHIFT), 2**0.5, id="Swiss +"),
        pytest.param((pygame.K_SEMICOLON, pygame.KSCAN_SEMICOLON, "+", SHIFT), 2**0.5, id="Japanese +"),
        pytest.param((pygame.K_PLUS, pygame.KSCAN_RIGHTBRACKET, "+"), 2**0.5, id="German +"),
        pytest.param((pygame.K_KP_MINUS, pygame.KSCAN_KP_MINUS, "-"), 2**-0.5, id="keypad -"),
    ],
)
def test_plus_and_minus_zoom_wherever_they_are(me, press, factor):
    before = me.map_view.camera.zoom
    me.key(*press)
    assert me.map_view.camera.zoom == pytest.approx(before * factor)


def test_a_key_that_goes_by_position_is_labelled_with_its_letter(me):
    assert key_label("at:w") == "W"
    me.keys("f1")
    assert "W, Q, E, S, D" in me.words


def ask(me, text=""):
    answers = []
    me.app.show(Prompt("Name", text, answers.append))
    me.frame()
    return answers


def test_ctrl_with_a_russian_letter_does_not_type_the_letter(me):
    answers = ask(me, "Hazel")
    me.send(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, unicode="ф", mod=CTRL)
    me.type("ф")
    me.send(pygame.KEYUP, key=ord("ф"), scancode=pygame.KSCAN_A, mod=CTRL)
    assert "Hazel" in me.ui.words
    me.type("Заяц")
    me.keys("enter")
    assert answers == ["Заяц"]


def test_a_composition_is_shown_and_keeps_the_keys_until_it_is_committed(me):
    answers = ask(me, "Hazel")
    me.type("A")
    me.send(pygame.TEXTEDITING, text="うさぎ", start=3, length=0)
    assert "Aうさぎ" in me.words
    me.keys("backspace", "enter", "escape")
    assert "Aうさぎ" in me.words and not answers
    me.type("兎")
    me.keys("enter")
    assert answers == ["A兎"]


def test_a_composition_that_comes_in_parts_is_joined(me):
    ask(me)
    me.send(pygame.TEXTEDITING, text="あいうえおかきくけこ", start=0, length=10)
    me.send(pygame.TEXTEDITING, text="さし", start=10, length=2)
    assert "あいうえおかきくけこさし" in me.words
    me.send(pygame.TEXTEDITING, text="", start=0, length=0)
    assert "あ" not in me.words


def test_the_input_method_follows_the_caret_and_stays_off_the_map(me, monkeypatch):
    calls, input_method = [], InputMethod()
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    input_method.handle(me.ui, pygame.Event(pygame.TEXTEDITING, text="ｎ"))
    ask(me, "Hazel")
    input_method.update(me.ui)
    assert calls[:2] == ["stop", "start"]
    assert me.spot("Text").rect.holds(calls[2].center)


@pytest.mark.parametrize(
    ("display", "pixels", "wanted", "scale"),
    [
        (DisplayScale(), (1612, 907), 0, 1),
        (DisplayScale(system=1.5), (1612, 907), 0, 1.5),
        (DisplayScale(system=1.5), (1612, 907), 1, 1),
        (DisplayScale(system=2), (1280, 720), 0, 1.25),
        (DisplayScale(density=2), (2560, 1500), 0, 2),
        (DisplayScale(density=2), (2560, 1500), 1.25, 2.5),
    ],
)
def test_the_scale_follows_the_system_as_far_as_the_window_allows(display, pixels, wanted, scale):
    assert display.pixels_per_point(pixels, wanted) == scale


def test_on_a_retina_screen_the_mouse_is_in_points_and_the_picture_in_pixels(me):
    me.app.display_scale, me.surface = DisplayScale(density=2), pygame.Surface((2560, 1440))
    me.frame()
    me.tap(me.spot("End turn").rect.centre)
    assert me.ui.scale == 2 and me.actions == ["hazel end"]


def test_the_chooser_leaves_out_hidden_and_system_folders(me, tmp_path):
    names = ["plain", ".dotted", *(["marked", "system"] if sys.platform == "win32" else [])]
    for name in names:
        (tmp_path / name).mkdir()
    if sys.platform == "win32":
        subprocess.run(["attrib", "+h", "marked"], cwd=tmp_path, check=True)
        subprocess.run(["attrib", "+s", "system"], cwd=tmp_path, check=True)
    me.app.settings.folder = str(tmp_path)
    me.app.choose_file("Open", (".yaml",), print)
    me.frame()
    assert [name for name in names if name in me.ui.words] == ["plain"]
