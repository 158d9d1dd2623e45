"""A party's day of foraging, either way that it can be done."""

from survival_core.alternity import Case, Forage, Grade
from survival_core.ui.games.alternity import day, roll_view
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts import advice, heatmaps
from survival_core.ui.parts.report import Report, View
from survival_core.ui.visit.session import Session


def report(session: Session) -> Report:
    case: Case = session.campaign.group()
    forage = case.forage()
    fed = forage.fed
    heroes = count(len(case.party), "hero", "heroes")
    dependants = f" and {count(case.dependants, 'dependant')}" * bool(case.dependants)
    how = (
        f"{case.party[0].called(0)} leading with {count(len(forage.helpers), 'helper')}"
        if case.assist
        else "everyone foraging"
    )
    other = f", other {wording.shift(case.scene.other)}" * bool(case.scene.other)
    named = "".join(f", {name}" for name in case.scene.modifiers)
    sentence = (
        f"{heroes}{dependants} "
        f"({day.place(case)}{other}{named}), {how}: {percent(forage.all_fed)} that all are provided for, "
        f"and {amount(fed.mean)} of {forage.size} on average."
    )
    figures = {
        "All provided for": percent(forage.all_fed),
        f"Mean, of {forage.size}": amount(fed.mean),
        "Nobody provided for": percent(fed[0]),
    }
    views = [
        View("odds", "Odds", lambda: _odds(case, forage)),
        heatmaps.terrain_view(session, case),
        advice.view(session, case),
        roll_view.forage_view(session, case),
    ]
    return Report(sentence, figures, views, day.readings(case))


def _odds(case: Case, forage: Forage) -> None:
    fed, title = forage.fed, "People provided for"
    plot.draw(
        charts.columns(fed, title),
        "provided",
        f"{title}: {amount(fed.mean)} on average",
        [Column(title, list(fed), str), Column("Chance", list(fed.values()), percent)],
    )
    markup.show(markup.side_by_side(_ways(case), _heroes(case, forage)))


def _ways(case: Case) -> list[Html]:
    assisted = [
        case.with_members(sorted(range(len(case.party)), key=lambda place: place != leader))
        .but(assist=True)
        .forage()
        for leader in range(len(case.party))
    ]
    best = max(range(len(assisted)), key=lambda leader: round(assisted[leader].fed.mean, 12))
    ways = {"Everyone forages": case.but(assist=False).forage()}
    for leader in sorted({0, best}):
        ways[
            f"{case.party[leader].called(leader)} leads, with help" + " (best leader)" * (leader == best)
        ] = assisted[leader]
    rows = [(way, percent(forage.all_fed), amount(forage.fed.mean)) for way, forage in ways.items()]
    return [markup.heading("Forage or assist"), markup.table(["Way", "All provided for", "Mean"], rows)]


def _heroes(case: Case, forage: Forage) -> list[Html]:
    rows = []
    for place, check in enumerate(forage.checks):
        idle = case.assist and place and place not in forage.helpers
        why = check.reason or ("can't assist without the broad skill" if idle else day.modifiers(check))
        roll = markup.noted(day.dice(check), why)
        rows.append((case.party[place].called(place), roll, percent(check.grades.at_least(Grade.ORDINARY))))
    note = "Each helper's result then moves the leader's step." * bool(forage.helpers)
    return [
        markup.heading("Each hero's check"),
        markup.table(["Hero", "Roll", "Success"], rows, (0, 1)),
        markup.aside(note),
    ]
