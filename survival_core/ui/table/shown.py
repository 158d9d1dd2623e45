"""From the GM's scenario to what the players may see. Whatever isn't picked out here stays with the GM."""

from itertools import accumulate, groupby
from typing import Any

from survival_core.scenario import Scenario
from survival_core.scenario.edits.trek import PLAYABLE
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, terrains
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import log, strip
from survival_core.ui.parts.report import Lead
from survival_core.ui.parts.routes import Routes
from survival_core.ui.parts.strip import Stage
from survival_core.ui.table.table import Shown
from survival_core.ui.visit.invitation import Invitation
from survival_core.ui.visit.visit import Visit

LOG_CHARACTERS = 30_000
_THE_UNKNOWN = Stage(terrains.UNKNOWN, "?", 1, has_a_known_end=False)


def followed(scenario: Scenario, invitation: Invitation) -> Scenario:
    """On the players' game and route, whichever the GM is looking at."""
    scenario = scenario.unchecked(game=invitation.game)
    campaign = scenario.campaign
    settings = campaign.settings.unchecked(route=invitation.route, leg=0)
    return scenario.unchecked(**{scenario.game: campaign.unchecked(settings=settings)})


def odds(visit: Visit, scenario: Scenario) -> Lead | None:
    """It can be slow. Its line doesn't give away how long the journey is."""
    routes = Routes[Any, Any](visit, scenario)
    routes.playing = routes.playing._replace(in_a_line="the journey")
    status, case = GAMES[scenario.game].expedition.trek.status, routes.playing.case
    return status(routes, case, scenario.campaign.log).lead if case.legs else None


def of(scenario: Scenario, shows_legs: bool, lead: Lead | None) -> Shown:
    campaign, words = scenario.campaign, GAMES[scenario.game].expedition.trek
    case, is_camping = campaign.expedition(campaign.playing), campaign.settings.is_camping
    calls = PLAYABLE[scenario.game].todays_calls(campaign, is_camping)
    # The exposure roll is the GM's.
    rows = [each for each in words.rows(case, campaign.log, is_camping) if each.member or not each.rolls]
    no_roll = {
        member.id: words.calls.why_no_roll(case, index, is_camping) if case.legs else "The journey is over."
        for index, member in enumerate(case.party)
        if all(call.member != member.id for call in calls)
    }
    parts = {
        "title": markup.join([f"{campaign.route_names[campaign.playing]} · {GAMES[scenario.game].title}"]),
        "today": markup.join([_today(scenario), strip.picture(_stages(scenario, shows_legs))]),
        "odds": tag("div", lead.html(), class_="answer") if lead else "",
        **_log(scenario),
    }
    return Shown(
        game=scenario.game,
        day=campaign.days_played + 1,
        parts=parts,
        rows=tuple(each._replace(rolls=()) for each in rows),
        calls=tuple(calls),
        no_roll=no_roll,
    )


def _today(scenario: Scenario) -> Html:
    campaign, words = scenario.campaign, GAMES[scenario.game].expedition.trek
    case = campaign.expedition(campaign.playing)
    title, facts = "The journey is over", []
    if case.legs:
        title = f"Day {campaign.days_played + 1} · {case.rules.label('terrain', case.legs[0].scene.terrain)}"
        facts = ["The party makes camp." if campaign.settings.is_camping else "", words.calls.weather(case)]
    if case.stock is not None:
        facts.append(f"The party has {words.log.amount(case.stock)}.")
    return markup.join([markup.heading(title), markup.paragraph(" ".join(filter(None, facts)))])


def _stages(scenario: Scenario, shows_legs: bool) -> list[Stage]:
    """The ground behind comes from the log, since the party may have changed route."""
    campaign = scenario.campaign
    travelled = [day.terrain for day in campaign.trek.days if not day.is_camp] if campaign.trek else []
    today, _ = campaign.position(campaign.playing)
    ahead = list(GAMES[scenario.game].expedition.stages(scenario, campaign.playing))[today:]
    if ahead and shows_legs:
        travelled = travelled[: max(0, len(travelled) - ahead[0].played)]
        ahead[0] = ahead[0]._replace(is_today=True)
    stages = []
    for terrain, run in groupby(travelled):
        days = len(list(run))
        stages.append(Stage(terrain, campaign.case.rules.label("terrain", terrain), days, played=days))
    if shows_legs or not ahead:
        return stages + ahead
    so_far = stages.pop().days if stages and stages[-1].terrain == ahead[0].terrain else 0
    now = Stage(
        ahead[0].terrain, ahead[0].name, so_far + 1, played=so_far, is_today=True, has_a_known_end=False
    )
    return [*stages, now, _THE_UNKNOWN]


def _log(scenario: Scenario) -> dict[str, str]:
    campaign, parts = scenario.campaign, {"last-day": "", "log": ""}
    if not (trek := campaign.log):
        return parts
    story = log.Log(trek, campaign.case.rules, GAMES[scenario.game].expedition.trek.log)
    if trek.days:
        parts["last-day"] = markup.join([story.last_day(), story.last_days_dice()])
    if lines := list(story.lines(with_notes=False)):
        fitting = sum(size <= LOG_CHARACTERS for size in accumulate(map(len, reversed(lines))))
        lines[:-fitting] = ["Only the GM has the days before these."] if lines[:-fitting] else []
        parts["log"] = markup.join([markup.heading("The log"), log.as_list(lines)])
    return parts
