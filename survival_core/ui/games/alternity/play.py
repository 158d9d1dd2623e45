"""Playing an Alternity route."""

from collections.abc import Callable

import numpy as np

from survival_core.alternity import Case, Day, RouteOdds, Trek
from survival_core.alternity.play import foragers, still_settled
from survival_core.alternity.roll import Roll
from survival_core.alternity.trailblazing import Marcher, guide_check
from survival_core.scenario.edits import trek
from survival_core.scenario.trays import alternity as trays
from survival_core.scenario.whole import AlternityCampaign
from survival_core.ui.games.alternity import day as one_day
from survival_core.ui.games.alternity import roll_view
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, if_any, listed, percent, simulated
from survival_core.ui.parts import play
from survival_core.ui.parts.report import Answer
from survival_core.ui.visit.visit import Visit

Forecast = Callable[[Case], RouteOdds]


def _chance(case: Case, forecast: Forecast) -> float:
    return forecast(case).gets_through(case.supplies) if case.legs else 0.0


def answer(campaign: AlternityCampaign, forecast: Forecast) -> Answer:
    case = campaign.expedition(campaign.playing)
    sentence = play.today(campaign, f"{count(case.supplies, 'person-day')} of supplies")
    figures = {"Days to go": str(sum(leg.days for leg in case.legs)), "Supplies": f"{case.supplies:,}"}
    if not case.legs:
        return Answer(f"{sentence}. {_verdict(campaign.trek)}", figures)
    odds, chance = forecast(case), _chance(case, forecast)
    sentence += (
        f": {percent(chance)} that the supplies last and nobody is exhausted from here.{simulated(chance)}"
    )
    sentence += _hunger(campaign.log)
    if tired := [f"{hero.name} {hero.fatigue}" for hero in case.party if hero.fatigue]:
        sentence += f" Fatigue: {listed(tired)}."
    figures = {"Through from here": percent(chance), "Anyone exhausted": percent(odds.exhausted)} | figures
    return Answer(sentence, figures, to_roll(case))


def _hunger(log: Trek | None) -> str:
    """Who went without yesterday, grouped by their days in a row."""
    if not (log and log.days):
        return ""
    by_days: dict[int, list[str]] = {}
    for member, days in log.days_without().items():
        by_days.setdefault(days, []).append(dict(log.names)[member])
    hungry = [
        f"{listed(names)} for {count(days, 'day')}" for days, names in sorted(by_days.items(), reverse=True)
    ]
    if dependants := log.days[-1].dependants_without:
        hungry.append(f"{count(dependants, 'dependant')} yesterday")
    return if_any(hungry, f" Without food: {'; '.join(hungry)}.")


def _verdict(log: Trek | None) -> str:
    days = log.days if log else ()
    hungry = sum(bool(day.went_without or day.dependants_without) for day in days)
    exhausting = sum(bool(day.exhausted) for day in days)
    without = f"somebody went without on {count(hungry, 'day')}" if hungry else "nobody went without"
    tired = f"somebody was exhausted on {count(exhausting, 'day')}" if exhausting else "nobody was exhausted"
    when = "On the days that the log still has" if log and log.dropped else "On the way"
    return f"{when}, {without}, and {tired}."


def to_roll(case: Case) -> str:
    """The dice of the route's first day. Those of fatigue checks depend on the guide's."""
    scene, party, checks, parts = case.legs[0].scene, case.party, case.on_leg(0).forage().checks, []
    if case.guide is not None:
        parts.append(
            f"{party[case.guide].name} guides, "
            f"{guide_check(party[case.guide], scene, rules=case.rules).roll}."
        )
    if scene.fatigue_checks:
        scores = ", ".join(str(Marcher.of(hero, scene, 0).score) for hero in party[: one_day.ROLLS_NAMED])
        marching = f"{count(scene.fatigue_checks, 'fatigue check')} each, at penalty {scene.travel_penalty}"
        parts.append(f"{marching}, against {scores}{if_any(party[one_day.ROLLS_NAMED :], ' and so on')}.")
    if places := foragers(case):
        parts.append(
            "Survival: "
            f"{one_day.each_rolls([party[each].name for each in places], [checks[each] for each in places])}."
        )
    if all(each.reason for each in checks):
        parts.append("Nobody can forage here.")
    if settled := still_settled(case):
        parts.append(f"No check for {listed(party[each].name for each in settled)}, after Amazing.")
    return " ".join(parts)


def draw(campaign: AlternityCampaign, forecast: Forecast) -> None:
    case, log = campaign.expedition(campaign.playing), campaign.log

    def play_today(visit: Visit) -> None:
        morning = visit.scenario.alternity.expedition(campaign.playing)
        evening, day = trays.play_today(visit.scenario.alternity, np.random.default_rng())
        visit.edit(trek.log_day(evening, day, _chance(morning, forecast)))

    days = [(day, log.names_on(day)) for day in log.days] if log else []
    table = play.Table(
        game=one_day.GAME,
        goal="All get through",
        chance=_chance(case, forecast),
        lines=[_line(*each) for each in days],
        last_dice=_dice_shown(*days[-1]) if days else [],
        play=play_today,
        tray=trays.for_today(campaign),
    )
    play.draw(campaign, table)


def _line(day: Day, names: list[str]) -> str:
    def named(places: tuple[int, ...]) -> list[str]:
        return [names[place] for place in places]

    sentences = [":"]
    if day.guide:
        sentences.append(f"{names[day.guide[0]]} guides, {day.guide[1].label}.")
    if tired := [f"{name} {points}" for name, points in zip(names, day.fatigue, strict=True) if points]:
        sentences.append(f"Fatigue to {listed(tired)}, until the night.")
    if day.exhausted:
        sentences.append(f"Exhausted: {listed(named(day.exhausted))}.")
    amazing = f" (Amazing: {listed(named(day.settled))})" if day.settled else ""
    sentences.append(f"Foraging provides for {day.provided_for} of {day.mouths}{amazing}.")
    if day.eaten:
        sentences.append(f"{count(day.eaten, 'person-day')} of supplies eaten.")
    dependants = [count(day.dependants_without, "dependant")] if day.dependants_without else []
    if hungry := [*named(day.went_without), *dependants]:
        sentences.append(f"There is no food for {listed(hungry)}.")
    return " ".join(sentences)


def _dice_shown(day: Day, names: list[str]) -> list[Html]:
    if not day.dice:
        return []
    rolls: list[tuple[str, Roll]] = []
    if day.guide and day.dice.guide:
        rolls.append((f"{names[day.guide[0]]}, guiding", day.dice.guide))
    rolls += [(name, roll) for name, roll in zip(names, day.dice.survival, strict=True) if roll]
    marches = [
        roll_view.describe(f"{name}, check {number}", roll)
        for name, march in zip(names, day.dice.marches, strict=True)
        for number, roll in enumerate(march, 1)
    ]
    fatigue = [markup.folded(count(len(marches), "fatigue check"), *marches)] if marches else []
    return [*(roll_view.describe(*each) for each in rolls), *fatigue]
