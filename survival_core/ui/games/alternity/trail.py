"""What a guide does for a day's travel."""

from survival_core.alternity import Case, Check, Grade, Rules, Scene, trailblaze
from survival_core.alternity.trailblazing import remaining_penalty, trail_steps
from survival_core.common.axes import signed
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import amount, percent


def effect(grade: Grade, scene: Scene, rules: Rules) -> str:
    steps = trail_steps(grade, scene, rules)
    if not steps:
        return "No effect on fatigue checks"
    how = "added to" if steps > 0 else "off the penalties on"
    return f"{wording.count(abs(steps), 'step')} {how} fatigue checks"


def results(check: Check, scene: Scene, rules: Rules) -> list[Html]:
    steps = {grade: trail_steps(grade, scene, rules) for grade in reversed(Grade)}
    rows = [
        (grade.label, percent(check.grades[grade]), signed(step), signed(remaining_penalty(scene, step)))
        for grade, step in steps.items()
    ]
    return [
        markup.heading("The guide's results"),
        markup.table(["Result", "Chance", "Steps", "Penalty after"], rows),
        markup.aside("The last column is what remains on a rested traveller's first fatigue check."),
    ]


def travellers(case: Case, scene: Scene) -> list[Html]:
    guide = None if case.guide is None else case.party[case.guide]
    rows = []
    for index, hero in enumerate(case.party):
        day = trailblaze(guide, hero, scene, rules=case.rules)
        fatigue = f"{amount(day.fatigue.mean)} of {hero.fatigue_boxes}"
        rows.append((hero.called(index), amount(day.penalty.mean), fatigue, percent(day.exhausted)))
    header = ["Traveller", "Average penalty", "Average fatigue", "Exhausted"]
    return [markup.heading("At the end of one day"), markup.table(header, rows)]
