"""Works out answers beside the window: first at a glance, and then in full."""

from functools import partial
from importlib import import_module
from typing import Any

from game.view.jobs import Job
from game.view.look import Look
from game.view.survey.findings import Findings, Question, Survey

Asked = tuple[Survey, Question]

_SURVEYS = {"animals": ("board", "BoardSurvey"), "infantry": ("table", "TableSurvey")}


def survey_for(look: Look[Any]) -> Survey:
    if look.rules.name not in _SURVEYS:
        return Survey(look)
    module, name = _SURVEYS[look.rules.name]
    survey: Survey = getattr(import_module(f"game.view.survey.{module}"), name)(look)
    return survey


class Analyst:
    """One job runs for each horizon at most, so a near answer never waits for a stale long search."""

    def __init__(self) -> None:
        self.findings = Findings()
        self._wanted: Asked | None = None
        self._horizons: list[int | None] = []
        """Those that are still to be answered."""
        self._jobs: dict[int | None, tuple[Asked, Job[Findings | None]]] = {}

    @property
    def working(self) -> bool:
        return bool(self._horizons)

    def ask(self, survey: Survey, question: Question) -> None:
        """The last findings stay up until there are new ones."""
        if (survey, question) != self._wanted:
            self._wanted, self._horizons = (survey, question), list(survey.horizons)
            self.poll()

    def poll(self) -> bool:
        """Starts jobs and takes their answers. True if there are new findings."""
        left = len(self._horizons)
        while (wanted := self._wanted) and self._horizons:
            horizon = self._horizons[0]
            if horizon not in self._jobs:
                self._jobs[horizon] = wanted, Job(partial(self._work, wanted, horizon))
            asked, job = self._jobs[horizon]
            if not job.wait(0.01):
                break
            del self._jobs[horizon]
            if asked is wanted:
                del self._horizons[0]
                self.findings = job.result() or Findings()
        return len(self._horizons) != left

    def _work(self, wanted: Asked, horizon: int | None) -> Findings | None:
        for found in wanted[0].answer(wanted[1], horizon):
            if found or self._wanted is not wanted:
                return found
        return None

    def stop(self) -> None:
        self._wanted, self._horizons = None, []
