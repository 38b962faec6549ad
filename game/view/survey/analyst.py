"""Works out answers beside the window: first at a glance, and then in full."""

from importlib import import_module
from typing import Any

from game.view.jobs import Job
from game.view.look import Look
from game.view.survey.findings import Findings, Question, Survey

_SURVEYS = {"animals": ("board", "BoardSurvey"), "infantry": ("table", "TableSurvey")}


def survey_for(look: Look[Any]) -> Survey:
    if look.rules.name not in _SURVEYS:
        return Survey(look)
    module, name = _SURVEYS[look.rules.name]
    survey: Survey = getattr(import_module(f"game.view.survey.{module}"), name)(look)
    return survey


class Analyst:
    """One job of each depth runs at most, so a glance never waits for a stale long search."""

    def __init__(self) -> None:
        self.findings = Findings()
        self._wanted: tuple[Survey, Question] | None = None
        self._answers = 0
        """None yet, the glance, or both."""
        self._jobs: dict[bool, tuple[object, Job[Findings | None]]] = {}

    @property
    def working(self) -> bool:
        return self._wanted is not None and self._answers < 2

    def ask(self, survey: Survey, question: Question) -> None:
        """Call it each frame. The last findings stay up until there are new ones."""
        if (survey, question) != self._wanted:
            self._wanted, self._answers = (survey, question), 0
        while self.working and self._advance(thorough=self._answers > 0):
            pass

    def _advance(self, thorough: bool) -> bool:
        """Starts a job or takes its answer. False while there is nothing to do but wait."""
        wanted = self._wanted
        assert wanted
        if thorough not in self._jobs:
            self._jobs[thorough] = wanted, Job(lambda: self._work(wanted, thorough))
        asked, job = self._jobs[thorough]
        if not job.wait(0.004):
            return False
        del self._jobs[thorough]
        if asked is wanted:
            self._answers += 1
            self.findings = job.result() or Findings()
        return True

    def _work(self, wanted: tuple[Survey, Question], thorough: bool) -> Findings | None:
        for found in wanted[0].answer(wanted[1], thorough):
            if found or self._wanted is not wanted:
                return found
        return None

    def stop(self) -> None:
        self._wanted = None
