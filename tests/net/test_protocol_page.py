"""docs/protocol.md is enough to write a bot."""

import re
from typing import get_args

from game.core.bundled import ROOT
from game.net import codec, messages
from tests.helpers import DUEL, new_game
from tests.net.table import Table

PAGE = (ROOT / "docs/protocol.md").read_text("utf-8")


def test_the_page_has_the_version_and_every_message_request_and_field():
    models = (*get_args(messages.GuestMessage), *get_args(messages.HostMessage))
    names = {*codec.REQUESTS, *codec.VIEW_FIELDS, *get_args(messages.Reason)}
    names |= {name for model in models for name in (model.model_fields["type"].default, *model.model_fields)}
    assert {name for name in names if f"`{name}`" not in PAGE} == set()
    assert PAGE.startswith(f"# The protocol, version {messages.VERSION}\n")


def test_the_pages_bot_plays(tmp_path, home, monkeypatch):
    with Table(new_game(tmp_path, DUEL, "@next hazel"), tmp_path / "kept") as table:
        monkeypatch.setattr("sys.argv", ["bot.py", table.invitation("warren")])
        exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
        assert table.host.game.moments[-1].action == "hazel end"
