"""The Adaptability tracker: log each day's study check, rolled here or at the table."""

import streamlit as st

from survival_core.alternity import Case, Grade, Study
from survival_core.alternity.roll import roll
from survival_core.alternity.study import log_day, progress, study_check, successes_from, undo_day
from survival_core.model import MAX_DAYS
from survival_core.scenario import Path
from survival_core.ui import markup, rolling
from survival_core.ui.alternity import roller
from survival_core.ui.session import Session
from survival_core.ui.wording import count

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
    return study, case.scene.terrain, case.scene.world, case.rules, rolling.last(session, case)


def show(session: Session) -> None:
    case: Case = session.campaign.single()
    hero, rules = case.party[0], case.rules
    study, check = hero.study(case.scene.terrain), study_check(hero, case.scene, rules=rules)
    now = progress(study, rules)
    days = [f"day {number}: {grade.label}" for number, (grade, _) in enumerate(study.log, 1)][-SHOWN_DAYS:]
    markup.show(
        markup.tag("p", status(case), id="progress"),
        markup.aside(f"Logged {', '.join(days)}." if days else "No day is logged yet."),
    )
    if not (now.mastered or now.ended or check.reason):
        markup.show(markup.tag("strong", f"Log the study check for day {len(study.log) + 1}:"))
        with st.container(horizontal=True, gap="xxsmall"):
            for grade in Grade:
                st.button(
                    grade.label, key=f"log {grade}", on_click=_log, args=(session, grade), size="medium"
                )
        _roll_it(session, case)
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Undo last day", on_click=_undo, args=(session,), disabled=not study.log, size="medium")
        st.button(
            "Start over", on_click=_start_over, args=(session,), disabled=study == Study(), size="medium"
        )


def _roll_it(session: Session, case: Case) -> None:
    # These buttons outlive edits to the hero, so they look the case up when they are pressed.
    def roll_today() -> None:
        now = session.campaign.single()
        check = study_check(now.party[0], now.scene, rules=now.rules)
        rolling.keep(session, now, lambda: roll(check, session.rng))

    def apply() -> None:
        if taken := rolling.take(session, session.campaign.single()):
            _log(session, taken.grade)

    rolled = rolling.last(session, case)
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Roll it",
            key="roll",
            on_click=roll_today,
            type="secondary" if rolled else "primary",
            size="medium",
        )
        if rolled:
            st.button("Log this roll", on_click=apply, type="primary", size="medium")
    if rolled:
        gained = count(successes_from(rolled.grade, case.rules), "success", "successes")
        markup.show(rolling.outcome(roller.describe("Study", rolled, f"That counts {gained}")))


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
