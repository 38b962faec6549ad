"""The view's name for `game.session.jobs.Job`."""

from game.session.jobs import Job

__all__ = ["Job"]
