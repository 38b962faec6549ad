"""Writes the parts of the manual that are made from the program: `python tasks.py docs`."""

import os

from docs.readme_picture import write_readme_picture
from docs.rules_pages import DOCS, write_rules_pages

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
write_rules_pages()
write_readme_picture(DOCS / "pictures" / "hexside.gif")
