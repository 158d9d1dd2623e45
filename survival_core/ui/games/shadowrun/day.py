"""What Single check and Group test both say about one Survival Test."""

from survival_core.common.axes import signed
from survival_core.common.distribution import Distribution
from survival_core.common.metrics import Metric
from survival_core.shadowrun import Case, SurvivalTest, Wound
from survival_core.shadowrun.dice import OpenDice
from survival_core.shadowrun.models import TRACK, WOUND_AT
from survival_core.shadowrun.target import modifiers
from survival_core.ui.games.shadowrun import rows
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import party
from survival_core.ui.parts import working as sums
from survival_core.ui.parts.blocks import Blocks, Text, chances_chart

GAME = "Shadowrun 3"
WOUND_COLOURS = dict(zip(Wound, reversed(charts.WORST_TO_BEST), strict=True))


def scene(test: SurvivalTest) -> str:
    """The terrain, then each modifier: "Forest, poor weather +1"."""
    terrain, *modifiers = test.working
    return ", ".join([terrain.label, *(f"{line.label} {signed(line.value)}" for line in modifiers)])


def conditions(case: Case, metric: Metric[Case]) -> list[str]:
    test = case.test()
    _, *lines = modifiers(test.members, case.scene, test.halves, case.rules)
    found = [f"{line.label} {signed(line.value)}" for line in lines]
    rerolls = test.pool.rerolls if metric.span == "day" else case.daily_karma
    karma = [wording.count(rerolls, "Karma re-roll")] if rerolls else []
    return [*found, *karma, *([] if case.scene.exposure == "auto" else [f"{test.exposure} exposure"])]


def dice(test: SurvivalTest) -> str:
    return f"{test.pool.dice}d6 against {test.target}"


def house_dice(test: SurvivalTest) -> str:
    """How to read the dice, if not as usual."""
    again_from, counts_as = test.pool.open_dice
    faces = " or ".join(map(str, range(again_from, 7)))
    if test.pool.open_dice == OpenDice():
        return ""
    return f"By your house rules, a {faces} counts as {counts_as}, and is rolled again."


def note(case: Case, test: SurvivalTest) -> str:
    """Where the test is, and what it costs."""
    weather = "" if case.scene.weather == "fair" else f", {case.scene.weather} weather"
    who = test.leader.name if len(test.indexes) == 1 else "the party"
    unable = "" if test.target else f" {test.leader.name} {why_no_roll(test)}."
    where = case.rules.label("terrain", case.scene.terrain) + weather
    return f"{where}.{unable} On average, {who} takes {wording.amount(test.stun.mean)} Stun."


def picture(case: Case) -> Blocks:
    yield Text(party.short_card(rows.of_a_test([case.test()])))


def helpers(test: SurvivalTest) -> str:
    """The helpers' dice, to follow the leader's."""
    return f", helpers {', '.join(f'{dice}d6' for dice in test.pool.helpers)}" if test.is_helped else ""


def why_no_roll(test: SurvivalTest) -> str:
    if test.leader.dead:
        return "is dead"
    return (
        "has collapsed"
        if test.leader.collapsed
        else f"can't use Willpower in place of the skill at TN {test.difficulty}"
    )


def working(test: SurvivalTest) -> list[Html]:
    hazard = f"Exposure takes the hazardous roll, because of {test.hazard}. " if test.hazard else ""
    return [
        markup.heading("How it adds up"),
        sums.table(test.working, "Target number" if test.target else None, first_is_base=True),
        markup.aside(hazard, house_dice(test)),
    ]


def successes(odds: Distribution[int]) -> list[Html]:
    tails = [(wanted, odds.at_least(wanted)) for wanted in range(1, max(1, max(odds)) + 1)]
    lines = [(f"{wanted} or more", markup.bar(chance)) for wanted, chance in tails]
    return [markup.heading("How many successes"), markup.table(["Successes", "Chance"], lines)]


def stun_chart(test: SurvivalTest) -> Blocks:
    odds, alone = test.stun, len(test.indexes) == 1
    title = "Stun boxes taken" + ("" if alone else " by the whole party")
    colours = [WOUND_COLOURS[WOUND_AT[min(TRACK, test.leader.stun + boxes)]] for boxes in odds]
    yield Text(markup.heading("How much Stun the day does"))
    yield chances_chart(
        odds,
        title,
        "stun",
        f"{title}: {wording.amount(odds.mean)} on average",
        colours if alone else charts.BLUE,
    )
