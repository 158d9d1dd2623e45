"""Expedition's report, in any game: the route's strip, then Forecast, Plan and Play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, cast

from survival_core.common.case import C
from survival_core.scenario import Scenario
from survival_core.scenario.edits import itinerary, open_view
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import lower_first
from survival_core.ui.parts import party, planner, play, strip
from survival_core.ui.parts.blocks import Blocks, Group, Text
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.parts.routes import F, Routes
from survival_core.ui.visit.visit import Visit

_PICKER = "pick-leg"


@dataclass(frozen=True)
class Expedition(Generic[C, F]):
    answer: Callable[[Routes[C, F]], Answer]
    chart: Callable[[Routes[C, F]], Blocks]
    """What Forecast opens with."""
    legs: Callable[[Routes[C, F]], Blocks]
    details: Callable[[Routes[C, F]], list[View]]
    """The choices below the chart, after the first day's dice and the legs."""
    compared: Callable[[Routes[C, F], Scenario], dict[str, str]]
    leg_inputs: Callable[[Scenario, int, int], list[Input]]
    trek: play.TrekWords[C, F]
    food_ends: Callable[[C], int | None] = lambda case: None
    """The first day ahead that has too few rations, if that is known beforehand."""

    def report(self, visit: Visit, case: C) -> Report:
        campaign, routes = visit.scenario.campaign, Routes[C, F](visit, visit.scenario)
        playing, picture = play.Play(routes, self.trek), partial(self._strips, visit.scenario)
        views = [View("play", "Play", playing.blocks)]
        if playing.case.legs:  # Once a trek is over, there is nothing left to forecast.
            views = [self._forecast(routes), planner.view(visit, case), *views]
        if campaign.settings.open_view(visit.page, [view.key for view in views]) == "play":
            return Report(playing.answer, views, {*playing.case.readings(), *self.trek.readings}, picture)
        return Report(partial(self._answer, routes), views, case.readings(), picture)

    def _answer(self, routes: Routes[C, F]) -> Answer:
        answer, day = self.answer(routes), routes.shown.days_played + 1
        dice = self.trek.to_roll(routes.shown.case)
        return answer._replace(
            sentence=answer.sentence + routes.left_out + (f" Day {day}: {dice}" if dice else ""),
            note=answer.note + routes.left_out,
        )

    def _forecast(self, routes: Routes[C, F]) -> View:
        """It goes by the key of the detail that is open, so that a link opens on the same one."""
        page, settings = routes.visit.page, routes.scenario.campaign.settings
        first = View("days", "What to roll", partial(self._dice_and_legs, routes))
        details = {each.key: each for each in (first, *self.details(routes))}
        shown, labels = details[settings.open_view(page, details)], {k: v.label for k, v in details.items()}

        def blocks() -> Blocks:
            yield Group(self.chart(routes))
            yield Input("detail", "Detail", shown.key, partial(open_view, page), options=labels, style="tabs")
            yield Group(shown.blocks(), key=f"detail {shown.key}")

        return View(shown.key, "Forecast", blocks, compared=partial(self.compared, routes))

    def _dice_and_legs(self, routes: Routes[C, F]) -> Blocks:
        route = routes.shown
        yield Text(
            markup.heading(f"The dice for day {route.days_played + 1} · {route.terrain(0)}"),
            party.short_card(self.trek.rows(route.case, routes.scenario.campaign.log, False)),
            markup.aside(self.trek.about_the_dice(route.case)),
        )
        yield from self.legs(routes)

    def _strips(self, scenario: Scenario) -> Blocks:
        campaign, parts = scenario.campaign, []
        legs = [(route, leg) for route, each in enumerate(campaign.routes) for leg in range(len(each.legs))]
        picked = legs.index(campaign.editing)
        for route, name in enumerate(campaign.route_names):
            if campaign.routes[1:]:
                is_played = campaign.trek and route == campaign.playing
                parts.append(
                    markup.tag("p", name, " (being played)" if is_played else "", class_="route-name")
                )
            stages = list(self.stages(scenario, route))
            parts.append(strip.picker(stages, name, _PICKER, legs.index((route, 0)), picked))
        yield Text(*parts)
        yield _leg_picker(legs, picked)

    def stages(self, scenario: Scenario, route: int) -> Iterator[strip.Stage]:
        campaign = scenario.campaign
        ahead, (today, _) = cast(C, campaign.expedition(route)), campaign.position(route)
        short = self.food_ends(ahead) if ahead.legs else None
        behind = campaign.days_along(route)  # From the start of each leg in turn.
        for index, leg in enumerate(campaign.routes[route].legs):
            food_ends = None
            if short and 0 <= behind + short - 1 < leg.days:
                food_ends = behind + short - 1, campaign.days_played + short
            yield strip.Stage(
                leg.scene.terrain,
                campaign.case.rules.label("terrain", leg.scene.terrain),
                leg.days,
                [_in_a_list(each) for each in self.leg_inputs(scenario, route, index) if each.in_brief],
                is_haven=getattr(leg, "haven", False),
                played=max(0, min(behind, leg.days)),
                is_today=bool(campaign.trek) and index == today,
                food_ends=food_ends,
            )
            behind -= leg.days


def _in_a_list(item: Input) -> str:
    """The names of house modifiers keep their capitals."""
    return item.in_brief if isinstance(item.value, tuple) else lower_first(item.in_brief)


def _leg_picker(legs: Sequence[tuple[int, int]], picked: int) -> Input:
    """`legs` has the route and the leg of each choice."""
    labels = {
        index: f"Leg {leg + 1}" + (" of the second route" if route else "")
        for index, (route, leg) in enumerate(legs)
    }
    return Input(
        _PICKER, "Leg to edit", picked, lambda i: itinerary.pick_leg(*legs[i]), options=labels, style="hidden"
    )
