"""Learning the rules: the chapters, the demo player, puzzles and the recorder."""

from pathlib import Path

from game.app.shell import App, Scene


def demo_scene(app: App, name: str | Path | None = None, step: int = 0) -> Scene:
    """A bundled demo or a file, at a step; the list of chapters if there is no name."""
    if name is None:
        from game.app.demos.chapters import ChaptersScene

        return ChaptersScene(app)
    from game.app.demos.player import DemoScene
    from game.session.demo.catalogue import locate_demo
    from game.session.demo.reading import load_demo

    return DemoScene(app, load_demo(locate_demo(name)), step)
