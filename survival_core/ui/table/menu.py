"""The GM's menu for the live table. frame/live/ works its buttons."""

from collections.abc import Iterator
from functools import lru_cache

import segno

from survival_core.scenario import Scenario
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.table import shown
from survival_core.ui.visit.invitation import Invitation

_TITLE = markup.heading("Invite players")
WHILE_OPENING = (_TITLE, markup.aside("Opening the table…"))


def parts(scenario: Scenario, table: Invitation, site: str, command: str) -> Iterator[Html]:
    """`site` is the app's address. A `command` is given if phones can't reach that, and would fix it."""
    yield _TITLE
    address = f"{site}table/{table.table_id}"
    if command:
        yield markup.notice(
            "info",
            tag("strong", "Phones can't reach this link yet. "),
            "The app listens only on this machine. To open it to your network, stop it and start it with ",
            tag("code", *(tag("span", word, " ") for word in command.split())),
        )
    yield from _elsewhere(scenario, table)
    yield markup.aside("With this link, players follow the trek and roll their own dice.")
    yield Html(f'<img src="{_qr_code(address)}" alt="The link as a QR code" class="qr">')
    yield markup.paragraph(tag("a", address, id="table-link", href=address, target="_blank"))
    yield tag("button", "Copy the players' link", data_copy="table-link")
    yield _switch("Show them the odds", "shows_odds", table.shows_odds)
    yield _switch("Show them the legs ahead", "shows_legs", table.shows_legs)
    yield markup.aside("They see this route's name, but never your notes, your pins or another route.")
    yield markup.folded(
        "Close the table, or replace the link",
        tag("button", "Close the table", data_table="close"),
        markup.aside("Players then see nothing, until you invite them again with the same link."),
        tag("button", "Replace the link", data_table="replace"),
        markup.aside("The old link stops working for good."),
    )


def _elsewhere(scenario: Scenario, table: Invitation) -> Iterator[Html]:
    theirs = shown.followed(scenario, table).campaign
    if (table.game, theirs.playing) != (scenario.game, scenario.campaign.playing):
        name = f"“{theirs.route_names[theirs.playing]}”, in {GAMES[table.game].title}"
        yield markup.notice("info", f"Your players are following {name}.")
        yield tag("button", "Have them follow this trek", data_table="follow")


def _switch(label: str, choice: str, is_on: bool) -> Html:
    return tag("button", label, role="switch", aria_checked=str(is_on).lower(), data_table=choice)


@lru_cache(maxsize=256)
def _qr_code(address: str) -> str:
    return segno.make_qr(address).svg_data_uri(light="white", omitsize=True)
