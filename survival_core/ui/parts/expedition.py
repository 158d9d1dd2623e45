"""Expedition's report, in any game: the game's own forecasts, then Plan and Play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from survival_core.common.case import C
from survival_core.ui.parts import planner, play
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.parts.routes import F, Routes
from survival_core.ui.visit.visit import Visit


@dataclass(frozen=True)
class Expedition(Generic[C, F]):
    answer: Callable[[Routes[C, F]], Answer]
    forecasts: Callable[[Routes[C, F]], list[View]]
    trek: play.TrekWords[C, F]

    def report(self, visit: Visit, case: C) -> Report:
        campaign, routes = visit.scenario.campaign, Routes[C, F](visit, visit.scenario)
        playing = play.Play(routes, self.trek)
        views = [View("play", "Play", playing.blocks)]
        if playing.case.legs:  # Once a trek is over, there is nothing left to forecast.
            views = [*self.forecasts(routes), planner.view(visit, case), *views]
        if campaign.settings.open_view(visit.page, [view.key for view in views]) == "play":
            return Report(playing.answer, views, {*playing.case.readings(), *self.trek.readings})
        return Report(partial(self._with_todays_dice, routes), views, case.readings())

    def _with_todays_dice(self, routes: Routes[C, F]) -> Answer:
        campaign = routes.scenario.campaign
        day = f"Day {campaign.days_played + 1}"
        if campaign.routes[1:]:
            day += f" on {campaign.route_names[campaign.forecasting]}"
        return self.answer(routes)._replace(to_roll=f"{day}: {self.trek.to_roll(routes.shown.case)}")
