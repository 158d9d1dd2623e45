"""How a Shadowrun route ends for each member."""

from functools import partial

from survival_core.common.distribution import complement
from survival_core.common.estimate import margin_of, within
from survival_core.shadowrun import Case, Endings, RouteOdds, spare_boxes
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import listed, percent, simulated
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.routes import Routes

ShadowrunRoutes = Routes[Case, RouteOdds]


def of(routes: ShadowrunRoutes, case: Case) -> Endings:
    return routes.remember(case, "Following the route to its end", case.endings)


def those_down(case: Case) -> str:
    """Such as "Scout and Mage have". Empty if everyone alive is standing."""
    fallen = [runner.name for runner in case.party if runner.condition == "collapsed"]
    return f"{listed(fallen)} {'have' if fallen[1:] else 'has'}" if fallen else ""


def deaths(case: Case, endings: Endings) -> tuple[str, dict[str, str]]:
    """The words and figures that a page leads with once somebody is down."""
    alive = [
        (runner.name, dies) for runner, dies in zip(case.party, endings.dies, strict=True) if not runner.dead
    ]
    figures = {"Nobody dies": percent(complement(endings.anyone_dies))}
    if len(alive) == 1:
        return f"{percent(complement(endings.anyone_dies))} that {alive[0][0]} lives to the end.", figures
    name, worst = max(alive, key=lambda each: each[1])
    words = f"{figures['Nobody dies']} that nobody dies from here. "
    words += f"{name} is at most risk, at {percent(worst)}."
    return words + simulated(endings.anyone_dies), figures | {f"{name} dies": percent(worst)}


def blocks(routes: ShadowrunRoutes) -> Blocks:
    route, case = routes.shown, routes.shown.case
    endings, odds = of(routes, case), routes.forecast(case)
    # A simulated figure for one runner mustn't stand above the exact one for anybody.
    anybody = 1 if odds.margin else complement(odds.through)
    rows = [
        (
            runner.name,
            "already"
            if runner.collapsed
            else markup.bar(within(min(collapses, anybody), margin_of(collapses))),
            "already" if runner.dead else markup.bar(dies),
        )
        for runner, collapses, dies in zip(case.party, endings.collapses, endings.dies, strict=True)
    ]
    method = "After a collapse the party goes on and carries its fallen, who still take Stun."
    yield Text(
        markup.heading(f"{route.name}: how it ends"),
        markup.paragraph(
            markup.tag("strong", f"The chance that anyone dies on the way is {percent(endings.anyone_dies)}.")
        ),
        markup.table(["Runner", "Collapses", "Dies"], rows),
        markup.aside(method, simulated(*endings.collapses, *endings.dies)),
    )
    if odds.through and not (odds.margin or odds.is_costly) and spare_boxes.first_to_take(case):
        find = partial(spare_boxes.better_with_less_body, case, odds.through)
        better = routes.remember(case, "Trying lower Bodies", find)
        yield Text(markup.aside(spare_stun(case), _lower_body(case, better, odds) if better else ""))


def spare_stun(case: Case) -> str:
    """Why raising a Body can do harm. Empty if all share alike."""
    if not (lowest := spare_boxes.first_to_take(case)):
        return ""
    return (
        f"Stun that doesn't divide evenly goes first to the lowest Body: {case.name_members(lowest)}. "
        "So raising one runner's Body can lower the party's odds, by moving those boxes to somebody else."
    )


def _lower_body(case: Case, better: spare_boxes.LowerBody, odds: RouteOdds) -> str:
    runner = case.party[better.member]
    return (
        f" Here it does: with {runner.name} at Body {better.body} in place of {runner.body},"
        f" all would get through {percent(better.through)} of the time, and not {percent(odds.through)}."
    )
