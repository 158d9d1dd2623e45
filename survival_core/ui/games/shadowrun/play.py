"""Playing a Shadowrun route."""

from collections.abc import Callable

import numpy as np

from survival_core.scenario.edits import trek
from survival_core.scenario.trays import shadowrun as trays
from survival_core.scenario.whole import ShadowrunCampaign
from survival_core.shadowrun import Case, Day, RouteOdds, SurvivalTest
from survival_core.shadowrun.models import Weather
from survival_core.shadowrun.play import reaches_a_haven, todays_tests
from survival_core.ui.games.shadowrun import day as one_day
from survival_core.ui.games.shadowrun import dice
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, if_any, listed, percent, simulated
from survival_core.ui.parts import play
from survival_core.ui.parts.report import Answer
from survival_core.ui.visit.visit import Visit

Forecast = Callable[[Case], RouteOdds]


def answer(campaign: ShadowrunCampaign, forecast: Forecast) -> Answer:
    case = campaign.expedition(campaign.playing)
    stock = "plenty of rations" if case.rations is None else count(case.rations, "ration")
    sentence, figures = play.today(campaign, stock), {}
    alive = [runner for runner in case.party if not runner.dead]
    if not alive:
        sentence += ". Nobody is alive."
    elif fallen := [runner.name for runner in alive if runner.collapsed]:
        sentence += f". {listed(fallen)} {'have' if fallen[1:] else 'has'} collapsed"
        sentence += if_any(case.legs, ", so the forecast has stopped, but you can play on") + "."
    elif case.legs:
        chance = forecast(case).standing[-1]
        figures["Through from here"] = percent(chance)
        sentence += f": {percent(chance)} that nobody collapses from here.{simulated(chance)}"
    else:
        sentence += f". Everyone {if_any(len(alive) < len(case.party), 'alive ')}is standing."
    if case.legs and case.rations and not case.eaters():
        sentence += " Nobody is on rations."
    hurt = [
        f"{runner.name} {runner.stun} Stun" + if_any(runner.physical, f", {runner.physical_boxes} Physical")
        for runner in alive
        if runner.stun or runner.physical
    ]
    sentence += (
        f" Hurt: {'; '.join(hurt)}." if hurt else if_any(len(alive) == len(case.party), " Nobody is hurt.")
    )
    if alive and (dead := [runner.name for runner in case.party if runner.dead]):
        sentence += f" Dead: {listed(dead)}."
    figures["Days to go"] = str(sum(leg.days for leg in case.legs))
    figures["Worst Stun"] = str(max(runner.stun for runner in alive or case.party))
    if case.rations is not None:
        figures["Rations"] = f"{case.rations:,}"
    return Answer(sentence, figures, to_roll(case))


def already_down(case: Case) -> str:
    """A sentence, if a forecast is 0 from the start."""
    fallen = [runner.name for runner in case.party if runner.collapsed and not runner.dead]
    return f" {listed(fallen)} {'have' if fallen[1:] else 'has'} already collapsed." if fallen else ""


def to_roll(case: Case) -> str:
    """The dice of the route's first day."""
    if not case.legs:
        return ""
    by_weather = {scene.weather: todays_tests(case, scene) for scene, _ in case.legs[0].scenes}
    by_leader = []
    for first, test in next(iter(by_weather.values())).items():
        tests = {weather: each[first] for weather, each in by_weather.items()}
        exposures = " or ".join(dict.fromkeys(each.exposure.bare for each in tests.values()))
        exposures += if_any(test.exposure.bonus, f", and the app adds {test.exposure.bonus} for the party")
        by_leader.append(
            f"{test.leader.name} rolls {_dice(tests)}{one_day.helpers(test)}; exposure {exposures}."
        )
    return " ".join([if_any(reaches_a_haven(case), "A haven: there is no test."), *by_leader]).strip()


def _dice(tests: dict[Weather, SurvivalTest]) -> str:
    pool = max(test.pool.dice for test in tests.values())
    targets = [
        f"{test.target or 'no roll'}{if_any(len(tests) > 1, f' ({weather})')}"
        for weather, test in tests.items()
    ]
    return f"{pool}d6 against {', '.join(targets)}" if pool else "nothing"


def draw(campaign: ShadowrunCampaign, forecast: Forecast) -> None:
    case, log = campaign.expedition(campaign.playing), campaign.log
    chance = forecast(case).standing[-1] if case.legs else 0.0

    def play_today(visit: Visit) -> None:
        morning = visit.scenario.shadowrun.expedition(campaign.playing)
        evening, day = trays.play_today(visit.scenario.shadowrun, np.random.default_rng())
        visit.edit(trek.log_day(evening, day, forecast(morning).standing[-1]))

    days = [(day, log.names_on(day)) for day in log.days] if log else []
    table = play.Table(
        game=one_day.GAME,
        goal="Nobody collapses",
        chance=chance,
        lines=[_line(*each) for each in days],
        last_dice=_dice_shown(*days[-1]) if days else [],
        play=play_today,
        tray=trays.for_today(campaign),
    )
    play.draw(campaign, table)


def _line(day: Day, names: list[str]) -> str:
    resting = "those standing rest off their Stun" if day.rolls else "the party rests off its Stun"
    sentences = [f", a haven: {resting}." if day.haven else f", {day.weather} weather:"]
    if len(day.rolls) == 1 and not day.haven:
        sentences.append(dice.in_words(day.rolls[0][1]))
    taken = [
        f"{names[place]} {boxes}"
        for first, roll in day.rolls
        for place, boxes in enumerate(roll.shares, first)
        if boxes
    ]
    if len(names) > 1 or day.haven:
        sentences.append(f"Stun to {listed(taken)}." if taken else if_any(len(day.rolls) > 1, "No harm."))
    sentences += [f"{names[place]} collapses." for place in day.collapsed]
    sentences += [f"{names[place]} dies." for place in day.died]
    sentences.append(if_any(day.eaten, f"{count(day.eaten, 'ration')} eaten."))
    sentences.append(if_any(day.went_short, "The rations are out."))
    return " ".join(filter(None, sentences))


def _dice_shown(day: Day, names: list[str]) -> list[Html]:
    return [line for first, roll in day.rolls for line in dice.shown(names[first:], roll)]
