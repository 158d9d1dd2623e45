"""The Adaptability tracker: log each day's study check, rolled here or at the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from survival_core.alternity import Case, Grade, Study
from survival_core.alternity.roll import roll
from survival_core.alternity.study import log_day, progress, study_check, successes_from, undo_day
from survival_core.common.model import MAX_DAYS
from survival_core.scenario.campaign import Path
from survival_core.ui.games.alternity import roll_view
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts import dice_tray
from survival_core.ui.visit.session import Session

SHOWN_DAYS = 8


def status(case: Case) -> str:
    study = case.party[0].study(case.scene.terrain)
    now, terrain = progress(study, case.rules), case.rules.label("terrain", case.scene.terrain)
    so_far = count(study.successes, "success", "successes")
    if now.mastered:
        return (
            f"Mastered, with {so_far}. That grants rank 1 in Survival training for alien {terrain}, "
            "and experience points can now raise it."
        )
    stage = "no Survival check is possible" if now.penalty is None else f"the alien penalty is +{now.penalty}"
    if now.ended:
        return f"Failures have ended this study at {so_far}: {stage}."
    goal = (
        "allows one"
        if now.penalty is None
        else "for mastery"
        if now.penalty == 1
        else f"for +{now.penalty - 1}"
    )
    limit = f" {count(now.failures_left, 'more Failure')} would end the study." if now.failures_left else ""
    locked = "Experience points can't buy this specialty yet."
    return f"With {so_far}, {stage}; {now.to_next_step} more {goal}.{limit} {locked}"


def state(session: Session) -> object:
    case: Case = session.campaign.single()
    study = case.party[0].study(case.scene.terrain)
    return study, case.scene.terrain, case.scene.world, case.rules, dice_tray.last(session, case)


def show(session: Session) -> None:
    case: Case = session.campaign.single()
    study, rolled = case.party[0].study(case.scene.terrain), dice_tray.last(session, case)
    now = progress(study, case.rules)
    can_study = not (now.mastered or now.ended or case.scene.world == "impossible")
    days = [f"day {number}: {grade.label}" for number, (grade, _) in enumerate(study.log, 1)][-SHOWN_DAYS:]
    parts = [
        markup.tag("p", status(case), id="progress"),
        markup.aside(f"Logged {', '.join(days)}." if days else "No day is logged yet."),
    ]
    if rolled:
        gained = count(successes_from(rolled.grade, case.rules), "success", "successes")
        parts.append(dice_tray.outcome(roll_view.describe("Study", rolled, f"That counts {gained}")))
    elif can_study:
        parts.append(markup.tag("strong", f"Log the study check for day {len(study.log) + 1}, or roll it:"))
    markup.show(*parts)

    def button(label: str, action: Callable[[Session], None], **looks: Any) -> None:
        st.button(label, key=label, on_click=action, args=(session,), size="medium", **looks)

    with st.container(horizontal=True, gap="xsmall"):
        if can_study:
            for grade in Grade:
                button(grade.label, partial(_log, grade=grade))
            button("Roll it", _roll, type="secondary" if rolled else "primary")
        if rolled:
            button("Log this roll", _log_roll, type="primary")
        if study.log:
            button("Undo last day", _undo)
        if study != Study():
            button("Start over", _start_over)


def _roll(session: Session) -> None:
    case = session.campaign.single()
    check = study_check(case.party[0], case.scene, rules=case.rules)
    dice_tray.keep(session, case, lambda: roll(check, session.rng))


def _log_roll(session: Session) -> None:
    if taken := dice_tray.take(session, session.campaign.single()):
        _log(session, taken.grade)


def _study(session: Session) -> tuple[Path, Study]:
    case = session.campaign.single()
    path = session.at("case", "party", session.campaign.picked, "studies", case.scene.terrain)
    return path, case.party[0].study(case.scene.terrain)


def _log(session: Session, grade: Grade) -> None:
    path, study = _study(session)
    if len(study.log) == MAX_DAYS:
        session.refuse(f"Days logged: the tracker keeps {MAX_DAYS} days for each terrain.")
        return
    session.edit({path: log_day(study, grade, session.campaign.case.rules)})


def _undo(session: Session) -> None:
    path, study = _study(session)
    session.edit({path: undo_day(study)} if study.log else {})


def _start_over(session: Session) -> None:
    (*studies, terrain), _ = _study(session)
    session.edit(
        {tuple(studies): {**session.scenario.get(tuple(studies)), terrain: Study()}}, "Undo starting over"
    )
