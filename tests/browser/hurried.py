"""A seeded user who never waits, beside the same actions in plain Python.

A long run: python -m tests.browser.hurried SEED ACTIONS [DELAY_MS]
"""

import random
import sys
from contextlib import ExitStack, suppress
from functools import partial

from playwright.sync_api import TimeoutError as OutOfTime
from playwright.sync_api import expect

from survival_core.alternity import Grade
from survival_core.common.model import InputError
from survival_core.scenario import START, Page
from survival_core.scenario.edits import choose_game, itinerary, open_view, roster, tracker
from survival_core.ui import balance
from survival_core.ui.editors import itinerary as leg_editor
from survival_core.ui.editors import roster as roster_editor
from survival_core.ui.games.alternity import adaptability
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import as_shown, by_label
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.rules import editor
from survival_core.ui.visit.visit import Visit
from tests.browser.harness import PHONE, REVEAL, Visitor, address, chromium, free_port, server
from tests.browser.relay import Relay

# Press Back or Forward. A page that adds an entry at that instant cancels the jump, so press again.
JUMP = """async steps => {
    for (let heard = false; !heard; ) {
        const listening = new AbortController();
        const hear = (event) => (heard ||= event.navigationType === 'traverse' && !event.info);
        navigation.addEventListener('navigate', hear, listening);
        if (steps < 0 ? navigation.canGoBack : navigation.canGoForward) history.go(steps);
        for (let n = 0; !heard && n < 100; n++) await new Promise((done) => setTimeout(done, 5));
        listening.abort();
    }
}"""


class Expected:
    """What ought to happen, with no browser and no server."""

    def __init__(self):
        self.entries, self.at = [(Page.SINGLE, START)], 0
        self.undos, self.redos = [], []

    @property
    def page(self):
        return self.entries[self.at][0]

    @property
    def scenario(self):
        return self.entries[self.at][1]

    def show(self, page, scenario):
        page = page if PAGES[page].only_in in (None, scenario.game) else Page.SINGLE
        if (page, scenario) != self.entries[self.at]:
            self.at += 1
            self.entries[self.at :] = [(page, scenario)]

    def edit(self, edit):
        with suppress(InputError):
            after = edit(self.scenario).scenario
            self._record(after)
            self.show(self.page, after)

    def go(self, page):
        scenario = self.scenario.but(game=PAGES[page].only_in or self.scenario.game)
        self.show(page, scenario if page == self.page else PAGES[page].on_opening(scenario).scenario)

    def jump(self, steps):
        self._record(self.entries[self.at + steps][1])
        self.at += steps

    def step(self, source, sink):
        sink.append(self.scenario)
        self.show(self.page, source.pop().with_tabs_of(self.scenario))

    def _record(self, after):
        if after.entries != self.scenario.entries:
            self.undos.append(self.scenario)
            self.redos.clear()

    def inputs(self):
        game = GAMES[self.scenario.game]
        by_page = {
            Page.SINGLE: [game.scene_inputs, roster_editor.lone_character],
            Page.GROUP: [game.group_inputs, roster_editor.member],
            Page.ADAPTABILITY: [
                adaptability.scene_inputs,
                adaptability.options,
                lambda scenario: [roster_editor.picker(scenario)],
            ],
            Page.EXPEDITION: [leg_editor.route_inputs, leg_editor.leg_inputs],
            Page.BALANCE: [balance.scene_inputs, roster_editor.lone_character],
            Page.RULES: [editor.table_inputs, editor.switches],
        }
        return [item for form in by_page[self.page] for item in form(self.scenario) if not item.is_extra]

    def buttons(self):
        """Each one's key, and its edit."""
        picked, (route, leg) = self.scenario.campaign.picked, self.scenario.campaign.editing
        return {
            Page.GROUP: {
                "tap-Add-member": roster.add(GAMES[self.scenario.game].newcomer),
                "tap-Make-leader": roster.make_leader(picked),
                "once-remove-member": roster.remove(picked),
            },
            Page.EXPEDITION: {
                "tap-Add-leg": itinerary.add_leg(route),
                "tap-Copy-leg": itinerary.copy_leg(route, leg),
                "once-Remove-leg": itinerary.remove_leg(route, leg),
                "tap-Move-later": itinerary.move_leg(route, leg, leg + 1),
            },
            Page.ADAPTABILITY: {f"once-{grade.label}": tracker.log_day(grade) for grade in list(Grade)[1:]},
        }.get(self.page, {})

    def report(self):
        return PAGES[self.page].report(Visit(PAGES, self.scenario, self.page))


class HurriedUser:
    def __init__(self, visitor, seed):
        self.visitor, self.page = visitor, visitor.page
        self.rng, self.expected = random.Random(seed), Expected()
        self.last_tapped, self.done = None, []

    def act(self):
        actions = [
            self.enter,
            self.press,
            self.pick_member,
            self.pick_leg,
            self.change_page,
            self.change_view,
            self.change_game,
            self.step,
            self.jump,
        ]
        self.rng.choices(actions, [10, 5, 3, 2, 3, 1, 1, 3, 2])[0]()

    def control(self, key):
        return self.page.locator(f'.st-key-{key}, [class*="st-key-{key}--"]')

    def reach(self, target, act):
        """A control can be in another pane once the page that is on its way arrives."""
        for tries_left in reversed(range(10)):
            target.evaluate(REVEAL)
            target.evaluate("target => target.scrollIntoView({block: 'center'})")
            try:
                act(timeout=2000)
                break
            except OutOfTime as error:
                if not tries_left or "not visible" not in str(error):
                    raise

    def tap(self, target, key):
        """Two taps running on one button might be a double tap, or might not, so they aren't tried."""
        if key.startswith("once") and key == self.last_tapped:
            return False
        self.reach(target, target.tap)
        self.last_tapped = key
        self.done.append(key)
        return True

    def enter(self):
        item = self.rng.choice(self.expected.inputs())
        control = self.control(item.key)
        if item.options:
            label, value = self.rng.choice(list(by_label(item.options).items()))
            self.tap(control.locator("input"), item.key)
            self.page.get_by_role("option", name=label, exact=True).tap()
            self.done.append(label)
            if value == item.value:
                return
        elif isinstance(item.value, bool):
            self.tap(control.locator("label > div").first, item.key)
            value = not item.value
        elif isinstance(item.value, int) and self.rng.random() < 0.4:
            self.tap(control.get_by_label("Increment"), item.key)
            value = item.value + 1
        else:
            value = f"N{self.rng.randrange(99)}" if isinstance(item.value, str) else self.rng.randrange(9)
            if self.done and self.done[-1].startswith(f"{item.key}="):
                return  # It would be the same entry, still being typed.
            self.reach(control, partial(control.locator("input").fill, str(value)))
            self.last_tapped = None
            self.done.append(f"{item.key}={value}")
        self.expected.edit(item.edit(value))

    def press(self):
        if buttons := self.expected.buttons():
            key = self.rng.choice(list(buttons))
            if self.tap(self.control(key), key):
                self.expected.edit(buttons[key])

    def pick_member(self):
        if self.expected.page in (Page.GROUP, Page.EXPEDITION):
            party = self.expected.scenario.campaign.case.party
            index = self.rng.randrange(len(party))
            self.tap(self.page.locator(f"[data-name='Member {party[index].id}']"), f"member {index}")
            self.expected.edit(roster.pick(index))

    def pick_leg(self):
        if self.expected.page == Page.EXPEDITION:
            leg = self.rng.randrange(len(self.expected.scenario.campaign.routes[0].legs))
            self.tap(self.visitor.leg(leg + 1), f"leg {leg}")
            self.expected.edit(itinerary.pick_leg(0, leg))

    def change_page(self):
        page = self.rng.choice([*Page, Page.GROUP, Page.EXPEDITION])
        self.tap(self.page.locator(f"[data-for=tap-go-{page}]"), page)
        self.expected.go(page)

    def change_view(self):
        views, settings = self.expected.report().views, self.expected.scenario.campaign.settings
        view = self.rng.choice(views)
        self.tap(
            self.control("view").get_by_role("radio", name=view.label, exact=True, include_hidden=True),
            view.label,
        )
        if view.key != settings.open_view(self.expected.page, [each.key for each in views]):
            self.expected.edit(open_view(self.expected.page, view.key))

    def change_game(self):
        game = self.rng.choice(list(GAMES))
        self.tap(self.page.locator("[data-opens=games]"), "games")
        self.tap(self.page.locator(".menu-games button", has_text=GAMES[game].title), game)
        self.expected.edit(choose_game(game))

    def step(self):
        undos, redos = self.expected.undos, self.expected.redos
        key, source, sink = (
            ("once-Redo", redos, undos) if redos and self.rng.random() < 0.5 else ("once-Undo", undos, redos)
        )
        if source and self.tap(self.control(key), key):
            self.expected.step(source, sink)

    def jump(self):
        can_go_forward = self.expected.at < len(self.expected.entries) - 1
        if steps := 1 if can_go_forward and self.rng.random() < 0.5 else -1 if self.expected.at else 0:
            self.page.evaluate(JUMP, steps)
            self.done.append(f"jump {steps}")
            self.expected.jump(steps)

    def check(self):
        """The address bar, the answer and every field are as expected."""
        self.page.evaluate("document.activeElement.blur()")
        self.done.append("stop")
        self.visitor.settle()
        assert self.visitor.scenario() == self.expected.scenario, self.done[-60:]
        assert self.page.url.split("?")[0].split("/")[-1] == PAGES[self.expected.page].path
        expect(self.visitor.sentence).to_have_text(self.expected.report().answer().sentence)
        for item in self.expected.inputs():
            field = expect(self.control(item.key).locator("input"))
            if isinstance(item.value, bool):
                field.to_be_checked(checked=item.value)
            else:
                field.to_have_value("" if as_shown(item) is None else str(as_shown(item)))


def run(browser, seed, actions, delay=0.0):
    """The server is restarted half way. Gives the number of taps, entries and jumps made."""
    start = partial(server, port=free_port())
    with ExitStack() as servers, Relay(servers.enter_context(start()).url, delay) as relay:
        user = HurriedUser(Visitor(browser, address(relay.url, "", START), PHONE, has_touch=True), seed)
        for done in range(actions):
            user.act()
            if done == actions // 2:
                servers.close()
                servers.enter_context(start())
                user.visitor.wait_for_connection()
                # A new server is told only the nearest steps.
                del user.expected.undos[:-1], user.expected.redos[:-1]
            elif done % 50 == 49:
                user.check()
        user.check()
        user.visitor.context.close()
    return len(user.done)


if __name__ == "__main__":
    seed, actions, delay_ms = map(int, [*sys.argv[1:], 0][:3])
    with chromium() as launched:
        print(f"All {run(launched, seed, actions, delay_ms / 1000)} inputs counted.")
