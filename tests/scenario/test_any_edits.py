"""A seeded walk through every kind of edit: no crash, no record changes hands, and Undo is exact."""

import random
from collections import Counter

import numpy as np
import pytest

from survival_core import link
from survival_core.alternity import Grade
from survival_core.analysis import plan
from survival_core.common.model import InputError
from survival_core.scenario import GAMES, START, Campaign, Page, lenses
from survival_core.scenario.edits import (
    BlockedError,
    dice,
    enter,
    events,
    itinerary,
    pins,
    plans,
    restore,
    roster,
    rules,
    stun,
    targets,
    tracker,
    trek,
)
from survival_core.scenario.examples import EXAMPLES, new_campaign
from survival_core.scenario.throws import GROUP_TEST, PLAY, Occasion
from survival_core.scenario.trays import alternity as alternity_trays
from survival_core.scenario.trays import shadowrun as shadowrun_trays
from survival_core.ui.editors import itinerary as route_editor
from survival_core.ui.games.registry import GAMES as UI
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.rules import editor
from survival_core.ui.visit.visit import Visit
from tests.scenarios import shared_from

TRAYS = {"shadowrun": shadowrun_trays, "alternity": alternity_trays}
NAMES = ["Scout", "Ranger", "Ash", "Ash", "", "Runner 2"]
EVERYBODY = object()


def marks(campaign):
    return {each.id: [getattr(each, name) for name in each.marks] for each in campaign.case.party}


def days_logged(campaign):
    return campaign.trek.days if campaign.trek else ()


def dice_on_the_table(campaign):
    present = {0, *marks(campaign)}
    return {
        (throw.occasion, each)
        for throw in campaign.throws
        for each in throw.real
        if {each.member, throw.occasion.member} <= present
    }


class Walker:
    """Each move gives an edit, and the ids of those whose wounds or study it is allowed to change."""

    def __init__(self, game, seed):
        self.rng, self.visit, self.done = random.Random(seed), Visit(PAGES, START.but(game=game)), Counter()
        self.earlier = []

    @property
    def scenario(self):
        return self.visit.scenario

    @property
    def campaign(self):
        return self.scenario.campaign

    def anybody(self):
        return self.rng.randrange(len(self.campaign.case.party))

    def filled_in(self, item):
        if isinstance(item.value, tuple):
            return item.edit(tuple(self.rng.sample(list(item.options), 1)))
        if item.options:
            return item.edit(self.rng.choice(list(item.options)))
        if isinstance(item.value, bool):
            return item.edit(not item.value)
        return item.edit(self.rng.choice(NAMES) if isinstance(item.value, str) else self.rng.randrange(7))

    def member_field(self):
        item = self.rng.choice(UI[self.scenario.game].member_inputs(self.scenario, self.anybody()))
        return self.filled_in(item), {item.member} if item.key.split("-")[-1] in self.campaign.case.party[
            0
        ].marks else set()

    def rename(self):
        index = self.rng.choice(
            [lenses.SCENARIO, lenses.member(self.anybody()), lenses.member(self.anybody())]
        )
        return enter(lenses.Field(index, "name"), self.rng.choice(NAMES), "Name"), set()

    def other_field(self):
        game = UI[self.scenario.game]
        forms = [game.group_inputs, route_editor.route_inputs, route_editor.leg_inputs, editor.switches]
        return self.filled_in(self.rng.choice(self.rng.choice(forms)(self.scenario))), set()

    def change_roster(self):
        index, add = self.anybody(), roster.add(UI[self.scenario.game].newcomer)
        return self.rng.choice(
            [add, roster.remove(index), roster.make_leader(index), roster.pick(index)]
        ), set()

    def change_route(self):
        route, leg = self.campaign.editing
        edits = [itinerary.add_route, itinerary.remove_route(route), itinerary.add_leg(route)]
        edits += [
            itinerary.remove_leg(route, leg),
            itinerary.copy_leg(route, leg),
            itinerary.move_leg(route, leg, 0),
        ]
        return self.rng.choice(edits), set()

    def house_rule(self):
        edits = [self.filled_in(self.rng.choice(editor.table_inputs(self.scenario))) for _ in range(2)]
        return self.rng.choice(
            [*edits, rules.add("terrain", "Reef", 3), rules.add("modifier", "Fog", 1)]
        ), set()

    def drop_house_rules(self):
        """With the user's consent, study in a terrain goes with it."""
        return self.rng.choice([rules.reset, rules.remove("terrain", "Reef")]), EVERYBODY

    def pin(self):
        case = self.campaign.balance()
        target = targets.add(case, case.metrics()["success"], 0.5)
        return self.rng.choice([pins.pin, pins.pin, pins.pin_with_standard, pins.remove(0), target]), set()

    def restore_pin(self):
        scopes = ["route", "route", "rules", "hero"]
        return restore.restore(
            self.rng.choice(scopes), self.rng.randrange(len(self.campaign.pins) or 1)
        ), set()

    def take_a_plan(self):
        case = self.campaign.group()
        return plans.apply(Campaign.group, case, plan(case, 0.9, ruled_out=["rest", "ranks"])[0]), set()

    def tray(self):
        trays, own = TRAYS[self.scenario.game], Occasion("single", self.campaign.picked_id)
        if self.rng.random() < 0.5:
            return trays.for_today(self.campaign)
        if self.scenario.game == "shadowrun":
            return trays.for_test(self.campaign, self.rng.choice([own, GROUP_TEST]))
        return self.rng.choice([trays.for_check(self.campaign, own), trays.for_foraging(self.campaign)])

    def enter_a_die(self):
        tray = self.tray()
        if not tray.slots or self.rng.random() < 0.3:
            return self.rng.choice(
                [dice.roll(tray.throw.occasion, 7), dice.clear(tray.throw.occasion)]
            ), set()
        slot = self.rng.choice(tray.slots)
        value = self.rng.choice(list(slot.options or range(4)))
        return dice.enter(tray.throw.occasion, slot, self.rng.randrange(99), value), set()

    def use_dice(self):
        if self.scenario.game == "alternity":
            edits = [tracker.log_day(self.rng.choice(list(Grade))), tracker.unlog_day]
            return self.rng.choice(edits), {self.campaign.picked_id}
        occasion = self.rng.choice([Occasion("single", self.campaign.picked_id), GROUP_TEST])
        edit = self.rng.choice([stun.apply, stun.apply, stun.rest])(occasion)
        return edit, {occasion.member} if occasion.member else EVERYBODY

    def play_a_day(self):
        played = TRAYS[self.scenario.game].play_today(
            self.campaign, np.random.default_rng(self.rng.randrange(99)), self.rng.random() < 0.3, {}
        )
        edit = trek.log_day(*played, 0.5)
        undone = trek.undo_day(edit(self.scenario).scenario).scenario.campaign
        assert undone.case == self.campaign.named().case
        assert not edit(self.scenario).scenario.campaign.throw(PLAY).real
        return edit, EVERYBODY

    def something_happens(self):
        member = self.campaign.case.party[self.anybody()]
        heals, track = self.rng.random() < 0.4, self.rng.randrange(len(member.tracks))
        edits = [
            events.mark(member.id, track, heals, self.rng.randint(1, 4)),
            events.change_stock(self.rng.random() < 0.4, self.rng.randint(1, 9)),
            events.note("Wolves"),
            events.change_route(self.rng.random() < 0.5),
            trek.draw_weather(self.rng.randrange(99)),
        ]
        return self.rng.choice(edits), {member.id}

    def take_back_an_event(self):
        if not (logged := self.campaign.trek and self.campaign.trek.events):
            return self.something_happens()
        index = self.rng.randrange(len(logged))
        return events.undo(index, logged[index]), {getattr(logged[index], "member", 0)}

    def take_back_days(self):
        return self.rng.choice([trek.undo_day, trek.undo_day, trek.start_over, trek.end]), EVERYBODY

    def make_an_edit(self, move):
        before = self.scenario
        try:
            edit, may_change = move()
            try:
                self.visit.edit(edit)
            except BlockedError as error:
                self.visit.edit(error.way_round)
        except InputError:
            assert self.scenario == before
            return
        self.done[move.__name__] += 1
        self.check_records(before.campaign, self.campaign, move, may_change)
        other = next(game for game in GAMES if game != before.game)
        assert self.scenario.campaign_of(other) == before.campaign_of(other)
        if self.scenario.entries != before.entries:
            self.earlier.append(before)

    def check_records(self, before, after, move, may_change):
        then, now = marks(before), marks(after)
        assert len(now) == len(after.case.party)
        if may_change is not EVERYBODY:
            assert {each for each in then.keys() & now.keys() if then[each] != now[each]} <= may_change
        if move != self.play_a_day and move != self.take_back_days:
            assert days_logged(after) == days_logged(before)
        if move == self.restore_pin:
            assert {each.id for each in before.case.party if each.has_marks} <= now.keys()
        elif move != self.take_back_days:
            assert min(now.keys() - then.keys(), default=before.last_id + 1) > before.last_id
        if move not in (self.enter_a_die, self.use_dice, self.play_a_day, self.take_back_days):
            assert {
                each for each in dice_on_the_table(before) if {each[1].member, each[0].member} <= {0, *now}
            } <= dice_on_the_table(after)

    def start_another(self):
        self.earlier.append(self.scenario)
        game = self.scenario.game
        others = [new_campaign(game), *(each.scenario for each in EXAMPLES if each.game == game)]
        self.visit.start(self.rng.choice(others), Page.GROUP, "Another")

    def undo_and_redo(self):
        steps, now = min(len(self.earlier), self.rng.randint(1, 4)), self.scenario
        for earlier in self.earlier[: -steps - 1 : -1]:
            self.visit.undo()
            assert self.scenario == earlier
        for _ in range(steps):
            self.visit.redo()
        assert self.scenario == now
        if steps and self.rng.random() < 0.5:
            self.visit.undo()
            self.earlier.pop()

    def look(self):
        page = self.rng.choice([each for each in Page if PAGES[each].only_in in (None, self.scenario.game)])
        assert link.decode(link.encode(self.scenario)) == self.scenario
        for scenario in (self.scenario, link.decode(link.encode(shared_from(self.scenario, page)))):
            assert PAGES[page].report(Visit(PAGES, scenario, page)).answer().sentence
        for pin in self.campaign.pins:
            restore.in_words(self.campaign, PAGES[page].restores, pin)

    def step(self):
        moves = {
            self.member_field: 4,
            self.rename: 3,
            self.other_field: 4,
            self.change_roster: 5,
            self.change_route: 2,
            self.house_rule: 2,
            self.drop_house_rules: 0.5,
            self.pin: 3,
            self.restore_pin: 4,
            self.take_a_plan: 0.5,
            self.enter_a_die: 5,
            self.use_dice: 3,
            self.play_a_day: 4,
            self.something_happens: 3,
            self.take_back_an_event: 1,
            self.take_back_days: 1.5,
        }
        self.make_an_edit(self.rng.choices(list(moves), moves.values())[0])
        self.rng.choices([self.undo_and_redo, self.look, self.start_another, list], [10, 6, 1, 83])[0]()
        return moves


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_any_edits(game, seed):
    walker = Walker(game, seed)
    for _ in range(500):
        moves = walker.step()
    assert walker.done.keys() == {move.__name__ for move in moves}
