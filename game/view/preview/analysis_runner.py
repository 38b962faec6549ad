"""Runs an analysis in worker threads, with short horizons first."""

from functools import partial
from typing import Any

from game.session.jobs import Job
from game.view.preview.analysis import AnalysisRequest, AnalysisResult, AnyAnalysis

_Task = tuple[AnyAnalysis, AnalysisRequest[Any]]


class AnalysisRunner:
    """One job runs for each horizon at most, so a near answer never waits for a stale long search."""

    def __init__(self) -> None:
        self.result = AnalysisResult()
        self._wanted: _Task | None = None
        self._horizons: list[int | None] = []
        """The horizons that have no result yet."""
        self._jobs: dict[int | None, tuple[_Task, Job[AnalysisResult]]] = {}

    @property
    def working(self) -> bool:
        return bool(self._horizons)

    def ask(self, analysis: AnyAnalysis, request: AnalysisRequest[Any]) -> None:
        """Starts on a request, unless it is the current one. The last result stays until a new one comes."""
        if (analysis, request) != self._wanted:
            self._wanted, self._horizons = (analysis, request), list(analysis.horizons)
            self._cancel_jobs()
            self.poll()

    def poll(self) -> bool:
        """Starts jobs and takes their answers. Returns whether there is a new result."""
        left = len(self._horizons)
        while (wanted := self._wanted) and self._horizons:
            horizon = self._horizons[0]
            if horizon not in self._jobs:
                analysis, request = wanted
                self._jobs[horizon] = wanted, Job(partial(analysis.answer, request, horizon))
            asked, job = self._jobs[horizon]
            if not job.wait_briefly():
                break
            del self._jobs[horizon]
            if asked is wanted:
                del self._horizons[0]
                self.result = job.result()
        return len(self._horizons) != left

    def stop(self) -> None:
        self._wanted, self._horizons = None, []
        self._cancel_jobs()

    def _cancel_jobs(self) -> None:
        for _, job in self._jobs.values():
            job.cancel()
