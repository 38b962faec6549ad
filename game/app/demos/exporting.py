"""Exports a demo as a GIF in a worker thread, behind a progress dialog."""

from functools import partial

from game.app.application import App
from game.app.export_progress import ExportProgress
from game.render.demo_export import gif
from game.session.demo.reading import Demo


def export_gif(app: App, demo: Demo) -> None:
    name = demo.path.stem.lstrip("0123456789-") or "demo"
    app.choose_file(
        "Export as a GIF",
        (".gif",),
        lambda path: app.show(ExportProgress(app, partial(gif, demo), path)),
        name,
    )
