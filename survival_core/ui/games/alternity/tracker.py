"""The Adaptability tracker: log each day's study check, rolled here or at the table."""

from survival_core.alternity import Case, Grade, Study
from survival_core.alternity.study import can_study, status_of, successes_from
from survival_core.scenario import Scenario
from survival_core.scenario.edits import tracker
from survival_core.scenario.trays import alternity as trays
from survival_core.ui.games.alternity import roll_view
from survival_core.ui.inputs.controls import button
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.blocks import Blocks, Text, row

SHOWN_DAYS = 8


def status(case: Case) -> str:
    study = case.party[0].study(case.scene.terrain)
    now, terrain = status_of(study, case.rules), case.rules.label("terrain", case.scene.terrain)
    so_far = count(study.successes, "success", "successes")
    if now.mastered:
        raising = (
            "experience points can now raise it"
            if case.party[0].trained
            else "raising it would take the broad skill first"
        )
        grant = f"That grants rank 1 in Survival training for alien {terrain}"
        return f"Mastered, with {so_far}. {grant}, and {raising}."
    stage = (
        "the hero can't forage here" if now.penalty is None else f"Survival here is at +{now.penalty} steps"
    )
    if now.ended:
        return f"Failures have ended this study at {so_far}: {stage}."
    goal = (
        "to start foraging"
        if now.penalty is None
        else "to master it"
        if now.penalty == 1
        else f"to bring that down to +{now.penalty - 1}"
    )
    limit = f" {count(now.failures_left, 'more Failure')} would end the study." if now.failures_left else ""
    locked = "Experience points can't buy this specialty yet."
    return f"With {so_far}, {stage}. It takes {now.to_next_step} more {goal}.{limit} {locked}"


def blocks(scenario: Scenario) -> Blocks:
    """Every button keeps its place, and the words that change come after them."""
    case = scenario.alternity.student()
    hero, scene, rules = case.party[0], case.scene, case.rules
    study, over = hero.study(scene.terrain), not can_study(hero, scene, rules)
    campaign, occasion = scenario.alternity, tracker.todays_study(scenario)
    tray = trays.for_check(campaign, occasion)
    rolled = None if over else dice_tray.read(tray, lambda: trays.outcome(campaign, occasion))

    task = "there is no more to study" if over else f"roll {tray.slots[0].hint}, and tap the result"
    yield Text(
        markup.tag(
            "strong",
            f"{hero.name} in {rules.label('terrain', scene.terrain)}: {task}.",
        )
    )
    yield row(*(button(grade.label, tracker.log_day(grade), once=True, disabled=over) for grade in Grade))
    yield row(
        dice_tray.roll_button(tray, "Roll for me", is_main=not rolled, disabled=over),
        button(
            "Log this roll", tracker.log_roll, disabled=not rolled, style="primary" if rolled else "secondary"
        ),
        button("Erase last day", tracker.unlog_day, once=True, disabled=not study.log),
        button("Start over", tracker.start_over, disabled=study == Study()),
    )

    parts = []
    if rolled:
        gained = count(successes_from(rolled.grade, rules), "success", "successes")
        parts.append(dice_tray.outcome(roll_view.describe("Study", rolled, f"That counts {gained}")))
    days = [f"day {number}: {grade.label}" for number, (grade, _) in enumerate(study.log, 1)][-SHOWN_DAYS:]
    logged = (
        f"Logged {'… ' if study.log[SHOWN_DAYS:] else ''}{', '.join(days)}."
        if days
        else "No day is logged yet."
    )
    yield Text(*parts, markup.tag("p", status(case), id="progress"), markup.aside(logged))
