import pytest
from PIL import Image, ImageSequence

from docs import rules_pages
from game.content.rulebook import rulebook
from game.rulesets import REGISTRY
from game.session.demo.catalogue import bundled_demos
from game.session.demo.reading import load_demo
from game.view.demo.staging import reading_time

CURE = "run: python tasks.py docs"


@pytest.mark.parametrize("rules", REGISTRY)
def test_the_page_is_current_and_has_every_rule(rules):
    text = (rules_pages.DOCS / f"{rules}.md").read_text("utf-8")
    assert text == rules_pages.page(rules), CURE
    assert all(f"`{rule_id}`" in text for rule_id in rulebook() if rule_id.startswith((rules, "game")))


@pytest.mark.parametrize("name", rules_pages.PICTURES.values())
def test_the_picture_is_small_and_has_the_demos_present_steps(name):
    """Pixels differ between machines, but each step is held for a time that follows from its words."""
    path = rules_pages.DOCS / "pictures" / f"{name}.gif"
    assert path.stat().st_size < 600_000
    with Image.open(path) as gif:
        held = [frame.info["duration"] / 1000 for frame in ImageSequence.Iterator(gif)]
    for played in load_demo(bundled_demos()[name]).steps:
        assert pytest.approx(reading_time(played), abs=0.011) in held, CURE
