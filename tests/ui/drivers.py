"""Two ways to work a page by the labels that a user sees: on its blocks alone, and through Streamlit."""

import html
import json
import re
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from streamlit.testing.v1 import AppTest

from survival_core import link
from survival_core.scenario import START, Page
from survival_core.ui.frame import header, saves
from survival_core.ui.inputs.controls import (
    Button,
    Download,
    InputTable,
    Link,
    Menu,
    NewEntry,
    Upload,
    button,
)
from survival_core.ui.inputs.fields import Input, as_entered, as_shown, by_label
from survival_core.ui.outputs import markup, sheets
from survival_core.ui.page.result import Result, above_the_answer
from survival_core.ui.page.sitemap import MAIN_SCRIPT, PAGES
from survival_core.ui.parts.blocks import Chart, Choice, Columns, Fold, Group, Text, worked_out
from survival_core.ui.visit.visit import Visit
from tests.scenarios import with_changes

KINDS = ("number_input", "selectbox", "toggle", "text_input", "multiselect", "button", "segmented_control")


class Driver:
    def __init__(self, page="single", scenario=START, game=None, tab=None):
        game = game or PAGES[page].only_in or scenario.game
        changes = {("game",): game} | ({(game, "settings", "tabs", page): tab} if tab else {})
        self.unfolded = set()
        self.open(Page(page), link.encode(with_changes(changes, scenario)))

    @classmethod
    def at(cls, address):
        path = urlsplit(address).path.split("/")[-1]
        return cls(next(page for page, each in PAGES.items() if each.path == path), link.load(address))

    def widget(self, label, *kinds):
        return next(each for kind in kinds or KINDS for each in self.widgets(kind) if each.label == label)

    def labels_keyed(self, start):
        return [each.label for each in self.widgets("selectbox") if each.key.startswith(start)]

    def set(self, label, value, *kinds):
        self.widget(label, *kinds).set_value(value)
        return self.run()

    def click(self, label):
        return self.set(label, True, "button")

    def play(self):
        return self.click(next(each.label for each in self.widgets("button") if "Play the day" in each.key))

    def pick_leg(self, number, route=1):
        return self.set("Leg to edit", f"Leg {number}" + (" of the second route" if route == 2 else ""))

    def real_dice(self):
        """Play has a button for them, and the other views a fold."""
        if "Real dice" not in [each.label for each in self.widgets("button")]:
            return self.unfold("Enter real dice")
        return self if self.scenario.campaign.settings.panel == "dice" else self.click("Real dice")

    def every_view(self):
        """Opens each in turn, and each of Forecast's details."""
        for view in self.widget("View").options:
            yield self.set("View", view)
            for choice in [each for each in self.widgets("segmented_control") if each.label == "Detail"]:
                yield from (self.set("Detail", detail) for detail in choice.options[1:])

    def pick(self, name):
        """Tap a member's line in the party."""
        ids = {member.name: member.id for member in reversed(self.scenario.campaign.case.party)}
        return self.set("Member to edit", f"Member {ids[name]}")

    def pick_cell(self, row, column):
        """By position."""
        self.unfold("Pick a cell by name")
        for label, index in (("Row", row), ("Column", column)):
            self.set(label, self.widget(label).options[index])
        return self

    def unfold(self, label):
        self.unfolded.add(label)
        return self.run()

    @property
    def text(self):
        shown = re.sub(r"<span[^>]* hidden[^>]*>[^<]*|<[^>]+>", " ", " ".join(self.html), flags=re.S)
        return " ".join(html.unescape(shown).split())

    def element(self, attribute):
        found = re.search(rf"{attribute}[^>]*>([^<]*)", " ".join(self.html))
        return found and html.unescape(found[1])

    @property
    def sentence(self):
        """The answer in full, as Share copies it."""
        return self.element('id="sentence"')

    @property
    def figure(self):
        return self.words("#figure")[0]

    @property
    def answer(self):
        """The figure, its verdict and its line."""
        return self.words("#answer")[0]

    @property
    def note(self):
        return self.element('id="note"')

    def words(self, selector):
        found = BeautifulSoup("".join(self.html), "html.parser").select(selector)
        return [re.sub(" +", " ", each.get_text()).strip() for each in found]

    @property
    def rows(self):
        """Those of the party's picture."""
        found = BeautifulSoup("".join(self.html), "html.parser").select("ul.party > li")
        return [" ".join(each.get_text(" ").split()) for each in found]

    @property
    def alert(self):
        return self.element('role="alert"')


class Widget(NamedTuple):
    kind: str
    label: str
    key: str
    set_value: object
    value: object = None
    options: list = ()
    disabled: bool = False
    placeholder: str | None = None


class AsBlocks(Driver):
    def open(self, page, code):
        self.visit, self._picked = Visit(PAGES, unfolded=self.unfolded), {}
        self.visit.follow(page, code)
        self.run()

    def run(self):
        visit, page = self.visit, PAGES[self.visit.page]
        result = Result(page, visit)
        parts = [self._frame(), above_the_answer(visit), result.answer(), result.small_print()]
        parts += [result.report.picture(), result.view_inputs(), result.view.blocks(), result.pins()]
        parts += [
            *(pane.boxes for pane in page.panes(visit)),
            page.tables(visit),
            result.foot(),
            result.caption(),
        ]
        self.blocks = [block for part in parts for block in self._flat(part)]
        self._widgets = [self._widget(each) for each in self._every(Input | Button | Choice)]
        # Streamlit refuses a page on which a key stands twice.
        keys = [each.key for each in (*self._widgets, *self._every(Link))]
        keys += [each.name for each in self._every(Chart) if each.on_click] + [
            each.file_name for each in self._every(Download)
        ]
        assert len(keys) == len(set(keys))
        return self

    def _frame(self):
        visit = self.visit
        yield from header.hidden_controls(visit)
        yield from saves.menu(visit.scenario)
        yield Button("Undo", Visit.undo, disabled=not visit.history.undos)
        yield Button("Redo", Visit.redo, disabled=not visit.history.redos)
        if visit.refusal:
            yield Text(markup.notice("error", f"Not changed. {visit.refusal.message}"))
        if visit.refusal and visit.refusal.way_round:
            yield from (Button("Leave it", lambda visit: None), button("Go ahead", visit.refusal.way_round))

    def _flat(self, blocks):
        for block in worked_out(blocks):
            yield block
            if isinstance(block, Group) or (
                isinstance(block, Fold) and (block.starts_open or block.label in self.unfolded)
            ):
                yield from self._flat(block.blocks)
            elif isinstance(block, Fold) and block.while_closed:
                yield block.while_closed
            elif isinstance(block, Columns):
                yield from self._flat(each for side in block.sides for each in side)
            elif isinstance(block, Choice):
                yield from self._flat(block.then(self._widget(block).value))

    def _every(self, kind):
        return [block for block in self.blocks if isinstance(block, kind)]

    def _widget(self, it):
        if isinstance(it, Button):
            key = f"tap-{it.key or it.label}"
            return Widget(
                "button",
                it.label,
                key,
                lambda _: it.disabled or self.visit.attempt(it.action, key),
                disabled=it.disabled,
            )
        if isinstance(it, Choice):
            picked = self._picked.get(it.key)
            picked = picked if picked in it.options else it.options[it.first]
            return Widget(
                "selectbox", it.label, it.key, partial(self._picked.__setitem__, it.key), picked, it.options
            )
        shown, options = as_shown(it), list(by_label(it.options or {}))
        kind = {bool: "toggle", list: "multiselect", str: "selectbox" if options else "text_input"}.get(
            type(shown), "number_input"
        )

        def enter(value):
            assert kind != "selectbox" or value in options
            if value != shown:
                self._edit(it.edit(as_entered(it, value)), it.key)

        kind = "segmented_control" if it.style in ("segments", "tabs", "hidden") else kind
        return Widget(kind, it.label, it.key, enter, shown, options, placeholder=it.placeholder)

    def _edit(self, edit, control=""):
        self.visit.attempt(lambda visit: visit.edit(edit), control)

    def widgets(self, kind):
        return [each for each in self._widgets if each.kind == kind]

    def add(self, name, kind="Terrain"):
        self._edit(self._every(NewEntry)[0].edit(kind, name, 2))
        return self.run()

    def from_menu(self, label):
        menu = next(each for each in self._every(Menu) if label in each.edits)
        self.visit.attempt(partial(menu.choose, label), menu.label)
        return self.run()

    def upload(self, content):
        self.visit.attempt(lambda visit: visit.edit(self._every(Upload)[0].edit(content)), "upload")
        return self.run()

    def column(self, label):
        rows = self._every(InputTable)[0].rows.values()
        return [next((as_shown(item) for item in row if item.label == label), None) for row in rows]

    @property
    def scenario(self):
        return link.decode(self.visit.address)

    @property
    def links(self):
        return [each.address for each in self._every(Link)]

    @property
    def html(self):
        return [each.html for each in self._every(Text)]

    @property
    def charts(self):
        return [
            {
                "figure": json.loads(json.dumps(each.figure))
                | {"hasPins": each.has_pins, "caption": each.caption},
                "alt": each.title,
                "table": each.sheet and sheets.as_table(each.sheet),
            }
            for each in self._every(Chart)
        ]


class InStreamlit(Driver):
    def open(self, page, code):
        self.test = AppTest.from_file(str(MAIN_SCRIPT), default_timeout=60).run()
        self.click(PAGES[page].title)
        del self.test.session_state["visit"]  # Those runs only went to the page.
        self.test.query_params.clear()
        self.test.query_params["s"] = code
        self.run()

    def run(self):
        for label in self.unfolded:  # AppTest forgets that a box is open.
            self.test.session_state[f"folded-{label}"] = True
        self.test.run()
        assert not self.test.exception
        assert "the fault is ours" not in self.text
        return self

    def widgets(self, kind):
        return self.test.get(kind)

    def add(self, name, kind="Terrain"):
        self.widget("New name").set_value(name)
        self.widget("Kind").set_value(kind)
        return self.click("Add")

    def from_menu(self, label):
        next(each for each in self.test.menu_button if label in each.options).click(label)
        return self.run()

    def upload(self, content):
        self.test.file_uploader[0].upload("rules.toml", content)
        return self.run()

    def column(self, label):
        return self.test.dataframe[0].value[label].tolist()

    @property
    def scenario(self):
        return link.decode(self.test.query_params["s"])

    @property
    def links(self):
        return [each.url for each in self.test.link_button]

    @property
    def html(self):
        return [each.value for each in self.test.html if not each.value.startswith("<style")]

    @property
    def charts(self):
        found = [re.search(r'class="figure"[^>]*>([^<]*)', each) for each in self.html]
        return [json.loads(html.unescape(each[1])) for each in found if each]
