"""How a Shadowrun route ends for each member."""

from functools import partial

from survival_core.common.distribution import complement
from survival_core.common.estimate import margin_of, within
from survival_core.shadowrun import Case, Endings, RouteOdds, spare_boxes
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import listed, percent, simulated, whole_percent
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.report import Answer, chance_that
from survival_core.ui.parts.routes import RouteAhead, Routes

ShadowrunRoutes = Routes[Case, RouteOdds]


def of(routes: ShadowrunRoutes, case: Case) -> Endings:
    return routes.remember(case, "Following the route to its end", case.endings)


def those_down(case: Case) -> str:
    """Such as "Scout and Mage have". Empty if everyone alive is standing."""
    fallen = [runner.name for runner in case.party if runner.condition == "collapsed"]
    return f"{listed(fallen)} {'have' if fallen[1:] else 'has'}" if fallen else ""


def deaths(routes: ShadowrunRoutes, route: RouteAhead[Case]) -> Answer:
    """What a page leads with once somebody is down."""
    case, endings = route.case, of(routes, route.case)
    alive = [
        (runner.name, dies) for runner, dies in zip(case.party, endings.dies, strict=True) if not runner.dead
    ]
    lives, note = complement(endings.anyone_dies), f"{those_down(case)} collapsed."
    if len(alive) == 1:
        lead = chance_that(lives, f"{alive[0][0]} lives through {route.in_a_line}")
        return Answer(lead, f"{percent(lives)} that {alive[0][0]} lives to the end.", note)
    name, worst = max(alive, key=lambda each: each[1])
    sentence = f"{percent(lives)} that nobody dies from here. {name} is at most risk, at {percent(worst)}."
    who = "everyone still alive" if len(alive) < len(case.party) else "everyone"
    return Answer(
        chance_that(lives, f"{who} lives through {route.in_a_line}"),
        sentence + simulated(lives),
        note + (f" {name} is the likeliest to die." if worst else "") + simulated(lives),
    )


def blocks(routes: ShadowrunRoutes) -> Blocks:
    case = routes.shown.case
    endings, odds = of(routes, case), routes.forecast(case)
    # A simulated figure for one runner mustn't stand above the exact one for anybody.
    anybody = 1 if odds.margin else complement(odds.through)
    rows = [
        (
            runner.name,
            "already" if runner.collapsed else _bar(within(min(collapses, anybody), margin_of(collapses))),
            "already" if runner.dead else _bar(dies),
        )
        for runner, collapses, dies in zip(case.party, endings.collapses, endings.dies, strict=True)
    ]
    margin = margin_of(*endings.collapses, *endings.dies)
    simulated_to = tag("small", f"simulated, ±{100 * margin:.1f} points") if margin else ""
    anyone = "" if those_down(case) else f"The chance that anyone dies is {_rough(endings.anyone_dies)}. "
    yield Text(
        tag("h2", "Who falls on the way", simulated_to),
        tag("div", markup.table(["Runner", "Collapses", "Dies"], rows), class_="risks"),
        markup.aside(
            anyone, "After a collapse, the party goes on. It carries its fallen, who still take Stun."
        ),
    )
    if spare_boxes.first_to_take(case):
        better = None
        if odds.through and not (odds.margin or odds.is_costly):
            find = partial(spare_boxes.better_with_less_body, case, odds.through)
            better = routes.remember(case, "Trying lower Bodies", find)
        why = markup.aside(_spare_stun(case), _lower_body(case, better) if better else "")
        yield Text(markup.folded("Why a higher Body can make things worse", why))


def _rough(chance: float) -> str:
    """A simulated chance, to no more digits than it is good for."""
    return f"{whole_percent(chance)}%" if margin_of(chance) else percent(chance)


def _bar(chance: float) -> Html:
    return markup.bar(chance, _rough(chance))


def _spare_stun(case: Case) -> str:
    lowest = case.name_members(spare_boxes.first_to_take(case))
    return (
        f"When Stun can't be shared evenly, the extra goes to the lowest Body: {lowest}. So raising one "
        "runner's Body can lower the party's odds, because somebody else then takes the extra."
    )


def _lower_body(case: Case, better: spare_boxes.LowerBody) -> str:
    runner = case.party[better.member]
    return (
        f" That happens here. With {runner.name} at Body {better.body} in place of {runner.body},"
        f" the chance that nobody collapses would rise to {percent(better.through)}."
    )
