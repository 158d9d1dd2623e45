"""What Play says about an Alternity trek."""

from collections import Counter

from survival_core.alternity import Case, Day, Trek
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.play import foragers, still_settled, students
from survival_core.alternity.roll import Roll
from survival_core.alternity.study import study_check
from survival_core.alternity.trailblazing import Marcher, guide_check
from survival_core.ui.games.alternity import calls, roll_view, rows
from survival_core.ui.games.alternity import day as one_day
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, everyone, listed, percent, simulated
from survival_core.ui.parts.log import LogWords
from survival_core.ui.parts.play import TrekWords
from survival_core.ui.parts.report import Answer, Lead, chance_that
from survival_core.ui.parts.routes import RouteAhead, Routes


def supplies(number: int) -> str:
    """One feeds one person for a day."""
    return count(number, "supply", "supplies")


def fed_and_fit(route: RouteAhead[Case], forecast: Forecast) -> Lead:
    size = route.case.headcount
    who = f"{everyone(size)} finish" if size > 1 else f"{route.case.party[0].name} finishes"
    return chance_that(forecast.through, f"{who} {route.in_a_line} fed, and not exhausted")


def _status(routes: Routes[Case, Forecast], case: Case, log: Trek | None) -> Answer:
    if not case.legs:
        return Answer(Lead("The end", _verdict(log)), f". {_verdict(log)}{_hunger(log)}")
    forecast = routes.forecast(case)
    sentence = f": {percent(forecast.through)} that the supplies last and nobody is exhausted from here."
    sentence += simulated(forecast.through) + _hunger(log)
    if tired := [f"{hero.name} {hero.fatigue}" for hero in case.party if hero.fatigue]:
        sentence += f" Fatigue: {listed(tired)}."
    note = "" if forecast.supplies_last else "Somebody will go hungry."
    if _hunger(log):
        note += " The effect of hunger is the GM's call."
    return Answer(fed_and_fit(routes.playing, forecast), sentence, note + simulated(forecast.through))


def _hunger(log: Trek | None) -> str:
    """Who went without yesterday, grouped by their days in a row."""
    if not log:
        return ""
    by_days: dict[int, list[str]] = {}
    for member, days in log.days_without().items():
        by_days.setdefault(days, []).append(dict(log.names)[member])
    for days, dependants in Counter(log.dependants_without()).items():
        by_days.setdefault(days, []).append(count(dependants, "dependant"))
    hungry = [
        f"{listed(names)} for {count(days, 'day')}" for days, names in sorted(by_days.items(), reverse=True)
    ]
    return f" Without food: {'; '.join(hungry)}. The rules leave the effect to the GM." if hungry else ""


def _verdict(log: Trek | None) -> str:
    days = log.days if log else ()
    hungry = sum(bool(day.went_without or day.dependants_without) for day in days)
    exhausting = sum(bool(day.exhausted) for day in days)
    without = f"Somebody went hungry on {count(hungry, 'day')}" if hungry else "Nobody went hungry"
    tired = f"somebody was exhausted on {count(exhausting, 'day')}" if exhausting else "nobody was exhausted"
    return f"{without}, and {tired}{', as far as the log goes back' if log and log.dropped else ''}."


def _about_the_dice(case: Case) -> str:
    scene, parts = case.legs[0].scene, []
    if scene.fatigue_checks > 1:
        parts.append("The fatigue dice are for the first check. Each later check is a step harder.")
    if scene.fatigue_checks and case.guide is not None:
        parts.append("The guide rolls first, and can make fatigue checks easier.")
    if students(case):
        parts.append("A student forages after studying, at the new penalty.")
    elif all(each.reason for each in case.on_leg(0).forage().checks):
        parts.append("Nobody can forage here.")
    return " ".join(parts)


def _to_roll(case: Case) -> str:
    """The dice of fatigue checks depend on the guide's."""
    scene, party, checks, parts = case.legs[0].scene, case.party, case.on_leg(0).forage().checks, []
    if case.guide is not None:
        parts.append(
            f"{party[case.guide].name} guides, "
            f"{guide_check(party[case.guide], scene, rules=case.rules).roll}."
        )
    if scene.fatigue_checks:
        scores = ", ".join(
            f"{hero.name} against {Marcher.of(hero, scene, 0).score}" for hero in party[: one_day.ROLLS_NAMED]
        )
        marching = f"{count(scene.fatigue_checks, 'fatigue check')} each, at +{scene.travel_penalty} steps"
        more = " and so on" if party[one_day.ROLLS_NAMED :] else ""
        parts.append(f"{marching}: {scores}{more}.")
    if learning := students(case):
        lessons = [study_check(party[each], scene, rules=case.rules) for each in learning]
        parts.append(f"Study: {one_day.each_rolls([party[each].name for each in learning], lessons)}.")
    if indexes := foragers(case):
        names = [party[each].name for each in indexes]
        parts.append(f"Survival: {one_day.each_rolls(names, [checks[each] for each in indexes])}.")
    if learning:
        parts.append("A student forages after studying, at the new penalty.")
    elif all(each.reason for each in checks):
        parts.append("Nobody can forage here.")
    if settled := still_settled(case):
        parts.append(f"No check for {listed(party[each].name for each in settled)}, after Amazing.")
    return " ".join(parts)


def _day(day: Day, names: list[str]) -> str:
    def named(indexes: tuple[int, ...]) -> list[str]:
        return [names[index] for index in indexes]

    sentences = []
    if day.guide:
        sentences.append(f"{names[day.guide[0]]}'s Trailblazing result is {day.guide[1].label}.")
    if tired := [f"{name} {points}" for name, points in zip(names, day.fatigue, strict=True) if points]:
        sentences.append(f"The march costs {listed(tired)} fatigue, which is gone by morning.")
    if day.exhausted:
        sentences.append(f"{listed(named(day.exhausted))} {'are' if day.exhausted[1:] else 'is'} exhausted.")
    if day.lessons:
        results = (
            f"{names[each.member]} {each.grade.label} ({each.successes} in all)" for each in day.lessons
        )
        sentences.append(f"Study: {', '.join(results)}.")
    amazing = f" (Amazing: {listed(named(day.settled))})" if day.settled else ""
    eaten = f", and the party eats {supplies(day.eaten)}" if day.eaten else ""
    sentences.append(f"Foraging feeds {day.provided_for} of {day.mouths}{amazing}{eaten}.")
    dependants = [count(day.dependants_without, "dependant")] if day.dependants_without else []
    if hungry := [*named(day.went_without), *dependants]:
        sentences.append(f"There is no food for {listed(hungry)}.")
    return " ".join(sentences)


def _dice(day: Day, names: list[str]) -> list[Html]:
    if not day.dice:
        return []
    rolls: list[tuple[str, Roll]] = []
    if day.guide and day.dice.guide:
        rolls.append((f"{names[day.guide[0]]}, guiding", day.dice.guide))
    rolls += [
        (f"{names[each.member]}, studying", roll)
        for each, roll in zip(day.lessons, day.dice.study, strict=False)
    ]
    rolls += [(name, roll) for name, roll in zip(names, day.dice.survival, strict=True) if roll]
    marches = [
        roll_view.describe(f"{name}, check {number}", roll)
        for name, march in zip(names, day.dice.marches, strict=True)
        for number, roll in enumerate(march, 1)
    ]
    fatigue = [markup.folded(count(len(marches), "fatigue check"), *marches)] if marches else []
    return [*(roll_view.describe(*each) for each in rolls), *fatigue]


WORDS = TrekWords[Case, Forecast](
    game=one_day.GAME,
    goal="All get through",
    log=LogWords(amount=supplies, day=_day, dice=_dice),
    calls=calls.WORDS,
    status=_status,
    rows=rows.today,
    about_the_dice=_about_the_dice,
    to_roll=_to_roll,
    readings=["who_eats", "camp", "going_without"],
    in_camp=lambda case: "A camp has no guide's check and no fatigue checks.",
)
