"""What Play says about a Shadowrun trek."""

from typing import get_args

from survival_core.shadowrun import Case, Day, RouteOdds, SurvivalTest, Trek
from survival_core.shadowrun.models import Weather
from survival_core.shadowrun.play import reaches_a_haven, todays_scenes, todays_tests
from survival_core.ui.games.shadowrun import day as one_day
from survival_core.ui.games.shadowrun import dice, endings
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, listed, percent, simulated
from survival_core.ui.parts.play import TrekWords
from survival_core.ui.parts.report import Answer


def _status(routes: endings.ShadowrunRoutes, case: Case, log: Trek | None) -> Answer:
    alive, figures = [runner for runner in case.party if not runner.dead], dict[str, str]()
    if not alive:
        sentence = ". Nobody is alive."
    elif fallen := endings.those_down(case):
        words, figures = endings.deaths(case, endings.of(routes, case)) if case.legs else ("", {})
        sentence = f". {fallen} collapsed: {words}" if words else f". {fallen} collapsed."
    elif case.legs:
        through = routes.forecast(case).through
        figures["Through from here"] = percent(through)
        sentence = f": {percent(through)} that nobody collapses from here.{simulated(through)}"
    else:
        sentence = (
            ". Everyone is standing." if len(alive) == len(case.party) else ". Everyone alive is standing."
        )
    if case.todays_weather:
        sentence = f", {case.todays_weather} weather{sentence}"
    if case.legs and case.rations and not case.eaters():
        sentence += " Nobody is on rations."
    figures["Days to go"] = str(sum(leg.days for leg in case.legs))
    figures["Worst Stun"] = str(max(runner.stun for runner in alive or case.party))
    if case.rations is not None:
        figures["Rations"] = f"{case.rations:,}"
    return Answer(sentence + _wounds(case), figures)


def _wounds(case: Case) -> str:
    dead = [runner.name for runner in case.party if runner.dead]
    hurt = [
        f"{runner.name} "
        + ", ".join(f"{n} {track}" for n, track in zip(runner.harm, runner.tracks, strict=True) if n)
        for runner in case.party
        if (runner.stun or runner.physical) and not runner.dead
    ]
    if not (hurt or dead):
        return " Nobody is hurt."
    words = f" Hurt: {'; '.join(hurt)}." if hurt else ""
    return f"{words} Dead: {listed(dead)}." if 0 < len(dead) < len(case.party) else words


def _awaits_weather(case: Case) -> bool:
    return len(todays_scenes(case)) > 1 and not reaches_a_haven(case)


def _to_roll(case: Case, camp: bool = False) -> str:
    by_weather = {scene.weather: todays_tests(case, scene) for scene, _ in todays_scenes(case, camp)}
    sentences = ["A haven: there is no test."] if reaches_a_haven(case) else []
    for first, test in next(iter(by_weather.values())).items():
        tests = {weather: each[first] for weather, each in by_weather.items()}
        exposures = " or ".join(dict.fromkeys(each.exposure.bare for each in tests.values()))
        if test.exposure.bonus:
            exposures += f", and the app adds {test.exposure.bonus} for the party"
        sentences.append(
            f"{test.leader.name} rolls {_pool(tests)}{one_day.helpers(test)}; exposure {exposures}."
        )
    return " ".join(sentences)


def _in_camp(case: Case) -> str:
    return f"In a camp, {words}" if (words := _to_roll(case, camp=True)) != _to_roll(case) else ""


def _pool(tests: dict[Weather, SurvivalTest]) -> str:
    pool = max((test.pool for test in tests.values()), key=lambda each: each.dice)
    targets = [
        f"{test.target or 'no roll'}" + (f" ({weather})" if len(tests) > 1 else "")
        for weather, test in tests.items()
    ]
    karma = f" with {count(pool.rerolls, 'Karma re-roll')}" if pool.rerolls else ""
    return f"{pool.dice}d6 against {', '.join(targets)}{karma}" if pool.dice else "nothing"


def _day(day: Day, names: list[str]) -> str:
    resting = "those standing rest off their Stun" if day.rolls else "the party rests off its Stun"
    sentences = [f", a haven: {resting}." if day.haven else f", {day.weather} weather:"]
    if day.carried:
        sentences.append(f"The party carries {listed(names[index] for index in day.carried)}.")
    if len(day.rolls) == 1 and not day.haven:
        sentences.append(dice.in_words(day.rolls[0][1]))
    taken = [
        f"{names[index]} {boxes}"
        for first, roll in day.rolls
        for index, boxes in enumerate(roll.shares, first)
        if boxes
    ]
    if taken and (len(names) > 1 or day.haven):
        sentences.append(f"Stun to {listed(taken)}.")
    elif len(day.rolls) > 1:
        sentences.append("No harm.")
    sentences += [f"{names[index]} collapses." for index in day.collapsed]
    sentences += [f"{names[index]} dies." for index in day.died]
    if day.eaten:
        sentences.append(f"{count(day.eaten, 'ration')} eaten.")
    if day.went_short:
        sentences.append("The rations are out.")
    return " ".join(sentences)


def _dice(day: Day, names: list[str]) -> list[Html]:
    return [line for first, roll in day.rolls for line in dice.shown(names[first:], roll)]


WORDS = TrekWords[Case, RouteOdds](
    game=one_day.GAME,
    goal="Nobody collapses",
    amount=lambda rations: count(rations, "ration"),
    status=_status,
    to_roll=_to_roll,
    day=_day,
    dice=_dice,
    readings=["camp", "after_a_collapse"],
    weathers={weather: weather.capitalize() for weather in get_args(Weather)},
    awaits_weather=_awaits_weather,
    in_camp=_in_camp,
)
