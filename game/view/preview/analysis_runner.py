"""Works out answers beside the window: first at a glance, and then in full."""

from functools import partial

from game.view.jobs import Job
from game.view.preview.analysis import Analysis, AnalysisRequest, AnalysisResult

Asked = tuple[Analysis, AnalysisRequest]


class AnalysisRunner:
    """One job runs for each horizon at most, so a near answer never waits for a stale long search."""

    def __init__(self) -> None:
        self.result = AnalysisResult()
        self._wanted: Asked | None = None
        self._horizons: list[int | None] = []
        """Those that are still to be answered."""
        self._jobs: dict[int | None, tuple[Asked, Job[AnalysisResult | None]]] = {}

    @property
    def working(self) -> bool:
        return bool(self._horizons)

    def ask(self, analysis: Analysis, request: AnalysisRequest) -> None:
        """The last result stay up until there are new ones."""
        if (analysis, request) != self._wanted:
            self._wanted, self._horizons = (analysis, request), list(analysis.horizons)
            self._cancel_jobs()
            self.poll()

    def poll(self) -> bool:
        """Starts jobs and takes their answers. True if there are new result."""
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
                self.result = job.result() or AnalysisResult()
        return len(self._horizons) != left

    def _work(self, wanted: Asked, horizon: int | None) -> AnalysisResult | None:
        for found in wanted[0].answer(wanted[1], horizon):
            if found or self._wanted is not wanted:
                return found
        return None

    def stop(self) -> None:
        self._wanted, self._horizons = None, []
        self._cancel_jobs()

    def _cancel_jobs(self) -> None:
        for _, job in self._jobs.values():
            job.cancel()
