"""What Play says about a Shadowrun trek."""

from typing import get_args

from survival_core.shadowrun import Case, Day, RouteOdds, SurvivalTest, Trek
from survival_core.shadowrun.models import Weather
from survival_core.shadowrun.play import reaches_a_haven, todays_scenes, todays_tests
from survival_core.ui.games.shadowrun import calls, dice, endings, rows
from survival_core.ui.games.shadowrun import day as one_day
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, everyone, listed, percent, simulated
from survival_core.ui.parts.log import LogWords
from survival_core.ui.parts.play import TrekWords
from survival_core.ui.parts.report import Answer, Lead, chance_that
from survival_core.ui.parts.routes import RouteAhead


def on_their_feet(route: RouteAhead[Case], odds: RouteOdds) -> Lead:
    who = f"{everyone(len(odds.party))} finish" if odds.party[1:] else f"{odds.party[0].name} finishes"
    return chance_that(odds.through, f"{who} {route.in_a_line} on their feet")


def _status(routes: endings.ShadowrunRoutes, case: Case, log: Trek | None) -> Answer:
    alive, fallen = [runner for runner in case.party if not runner.dead], endings.those_down(case)
    if not (alive and case.legs):
        standing = "Everyone is standing." if len(alive) == len(case.party) else "Everyone alive is standing."
        words = f"{fallen} collapsed." if fallen else standing if alive else "Nobody is alive."
        answer = Answer(Lead("The end", words), f". {words}")
    elif fallen:
        answer = endings.deaths(routes, routes.playing)
        answer = answer._replace(sentence=f". {fallen} collapsed: {answer.sentence}")
    else:
        odds = routes.forecast(case)
        sentence = f": {percent(odds.through)} that nobody collapses from here.{simulated(odds.through)}"
        answer = Answer(on_their_feet(routes.playing, odds), sentence, simulated(odds.through))
    weather = f", {case.todays_weather} weather" if case.todays_weather else ""
    unfed = " Nobody is on rations." if case.legs and case.rations and not case.eaters() else ""
    return answer._replace(
        sentence=weather + answer.sentence + unfed + _wounds(case), note=answer.note + unfed
    )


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


def _about_the_dice(case: Case) -> str:
    if reaches_a_haven(case):
        return "The party is in a haven, so nobody rolls."
    weather = "The targets depend on the day's weather. " if _awaits_weather(case) else ""
    return weather + one_day.house_dice(case.on_leg(0).test())


def _day(day: Day, names: list[str]) -> str:
    resting = "Those standing rest off their Stun." if day.rolls else "The party rests off its Stun."
    sentences = [resting] if day.haven else []
    if day.carried:
        sentences.append(f"The party carries {listed(names[index] for index in day.carried)}.")
    if len(day.rolls) == 1 and not day.haven:
        sentences.append(dice.against_exposure(day.rolls[0][1]))
    if day.rolls:
        taken = {index: boxes for first, roll in day.rolls for index, boxes in enumerate(roll.shares, first)}
        sentences.append(dice.who_takes(dict.fromkeys(range(len(names)), 0) | taken, names))
    sentences += [f"{names[index]} collapses." for index in day.collapsed]
    sentences += [f"{names[index]} dies." for index in day.died]
    if day.eaten:
        sentences.append(f"The party eats {count(day.eaten, 'ration')}.")
    if day.went_short:
        sentences.append("The rations have run out.")
    return " ".join(sentences)


def _dice(day: Day, names: list[str]) -> list[Html]:
    return [line for first, roll in day.rolls for line in dice.shown(names[first:], roll)]


WORDS = TrekWords[Case, RouteOdds](
    game=one_day.GAME,
    goal="Nobody collapses",
    log=LogWords(
        amount=lambda rations: count(rations, "ration"),
        day=_day,
        dice=_dice,
        conditions=lambda day: "a haven" if day.haven else f"{day.weather} weather",
    ),
    calls=calls.WORDS,
    status=_status,
    rows=rows.today,
    about_the_dice=_about_the_dice,
    to_roll=_to_roll,
    todays_weather=lambda case: f"{case.todays_weather} weather" if case.todays_weather else "",
    readings=["camp", "after_a_collapse"],
    weathers={weather: weather.capitalize() for weather in get_args(Weather)},
    awaits_weather=_awaits_weather,
    in_camp=_in_camp,
)
