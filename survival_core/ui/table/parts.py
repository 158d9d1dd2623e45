"""A live table's markup: the parts of the players' page, and the rolls on the GM's board."""

import json

from survival_core.scenario.calls import Call, Turn
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import party, players
from survival_core.ui.parts.party import Row
from survival_core.ui.parts.players import CallWords
from survival_core.ui.table.table import Shown

_ROLES = {"leads": ", and you lead", "helps": ", and you help", "guides": ", and you guide"}


def for_players(shown: Shown, turns: list[Turn]) -> dict[str, str]:
    """By id. Every phone gets the same, and shows only its own character's card."""
    words, members = _words(shown), [row for row in shown.rows if row.member]
    rows = [row._replace(rolls=[words.dice(each) for each in _own(row, turns)]) for row in shown.rows]
    names = (tag("button", row.name, data_pick=_character(shown, row)) for row in members)
    picker = tag("div", markup.paragraph("Who are you playing? Pick them to roll their dice."), *names)
    return {
        **shown.parts,
        "picker": picker,
        "cards": markup.join(_card(shown, row, _own(row, turns)) for row in members),
        "party": markup.join([markup.heading("The party"), party.card(rows)]),
    }


def for_the_board(shown: Shown, turns: list[Turn]) -> dict[str, str]:
    """By id, the dice of each member whose player has rolled any."""
    parts = {"stamp": players.stamp(shown.calls)}
    for row in shown.rows:
        if any(each.is_the_players for each in _own(row, turns)):
            parts[str(row.member)] = markup.join(_on_the_board(shown, row, each) for each in _own(row, turns))
    return parts


def _words(shown: Shown) -> CallWords:
    return GAMES[shown.game].expedition.trek.calls


def _own(row: Row, turns: list[Turn]) -> list[Turn]:
    return [each for each in turns if each.call.member == row.member]


def _character(shown: Shown, row: Row) -> str:
    return f"{shown.game}-{row.member}"


def _on_the_board(shown: Shown, row: Row, turn: Turn) -> Html:
    dice = _words(shown).dice(turn)
    if not turn.is_the_players:
        return dice.html()
    label = " ".join(filter(None, [f"Clear {row.name}'s", dice.purpose, "roll"]))
    return dice.html(tag("button", "×", data_clear=turn.call.key, aria_label=label))


def _card(shown: Shown, row: Row, turns: list[Turn]) -> Html:
    """What has been rolled, then the next roll to make."""
    words, role = _words(shown), _ROLES.get(row.role.partition(",")[0], "")
    steps = [_rolled(words, each, is_one_of_several=bool(turns[1:])) for each in turns if each.rolled]
    if waiting := [each for each in turns if not each.rolled]:
        again = [markup.notice("info", "Your dice or target have changed, so roll again.")]
        steps += [*again * waiting[0].is_again, _asking(words, waiting[0].call)]
    elif turns:
        steps.append(markup.aside("That is all for today. The GM now plays the day."))
    else:
        steps += [markup.heading("You have nothing to roll"), markup.aside(shown.no_roll[row.member])]
    who = markup.paragraph(
        "You are ", tag("strong", row.name), f"{role}. ", tag("button", "Change", data_pick="")
    )
    return tag("section", who, *steps, class_="card turn", data_character=_character(shown, row))


def _asking(words: CallWords, call: Call) -> Html:
    title, hint = words.ask(call)
    results = (
        tag("button", words.result(each), data_roll=call.key, data_real=json.dumps(each))
        for each in call.possible_results()
    )
    return tag(
        "div",
        markup.heading(title),
        markup.aside(hint),
        tag("p", *words.faces(call, None), class_="faces", aria_hidden="true"),
        tag("button", "Roll", class_="main", data_roll=call.key),
        markup.folded("I rolled real dice", markup.aside("Tap what you got."), tag("div", *results)),
    )


def _rolled(words: CallWords, turn: Turn, is_one_of_several: bool) -> Html:
    assert turn.rolled
    dice, faces = words.dice(turn), tag("p", *words.faces(turn.call, turn.rolled), class_="faces")
    how = f"{dice.dice} against {dice.target}"
    if turn.rolled.real is not None:
        faces, how = Html(), how + (", on real dice" if turn.is_the_players else ", entered by the GM")
    title = f"{dice.purpose}: {dice.result}" if dice.purpose else dice.result
    look = "rolled brief" if is_one_of_several else "rolled"
    return tag("div", markup.heading(title), markup.aside(how), faces, class_=look)
