"""Times a table's regions or its race, in whichever version of Hexside is on the path.

Usage: table_probe.py regions|race SCENARIO. Prints processor seconds, and then percentages to compare.
"""

import gc
import math
import statistics
import sys
import time
from importlib import import_module
from importlib.util import find_spec

from game.session.opening import open_game


def regions(scenario: str) -> list[float]:
    """Both regions of the first unit's sprint, with nothing cached, as percentages of a full circle."""
    game, times = open_game(scenario), []
    gc.freeze()  # As the window does.
    for _ in range(7):
        rules = type(game.rules)(game.scenario.setup, game.scenario.ground)
        began = time.process_time()
        planner = rules.planner(game.state, game.state.units[0].id, "sprint")  # type: ignore[attr-defined]
        areas = planner.regions()
        times.append(time.process_time() - began)
    return [statistics.median(times), *(100 * area.area / (math.pi * planner.budget**2) for area in areas)]


def race(scenario: str) -> list[float]:
    """Every pass that the previewer makes for Race, and the shares in the last one's legend."""
    game = open_game(scenario)
    if is_released := find_spec("game.view.survey") is not None:
        presenter = import_module("game.view.table.look").TableLook(game.scenario)
        analysis = import_module("game.view.survey.table").TableSurvey(presenter)
        request = import_module("game.view.survey.findings").Question("first", game.state, None, "normal")
    else:
        presenter = import_module("game.rulesets.infantry.view.presenter").TablePresenter(game.scenario)
        analysis = import_module("game.rulesets.infantry.view.analysis").TableAnalysis(presenter)
        request = import_module("game.view.preview.analysis").AnalysisRequest(
            "first", game.state, None, "normal"
        )
    gc.freeze()
    began = time.process_time()
    for horizon in analysis.horizons:
        answer = analysis.answer(request, horizon)
        result = list(answer)[-1] if is_released else answer
    return [time.process_time() - began, *(float(entry.label.split()[-1][:-1]) for entry in result.legend)]


if __name__ == "__main__":
    print(*{"regions": regions, "race": race}[sys.argv[1]](sys.argv[2]))
