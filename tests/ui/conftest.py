import html
import json
import re
from urllib.parse import urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from survival_core import link
from survival_core.scenario import START
from survival_core.ui.visit.sitemap import MAIN_SCRIPT, PAGES
from tests.scenarios import with_changes


class App:
    """One page under AppTest, worked by the labels that a user sees."""

    def __init__(self, page="single", scenario=START, game=None, tab=None, code=None):
        game = game or ("alternity" if page == "journey" else scenario.game)
        scenario = with_changes(
            {("game",): game} | ({(game, "settings", "tabs", page): tab} if tab else {}), scenario
        )
        self.unfolded = set()
        self.test = AppTest.from_file(str(MAIN_SCRIPT), default_timeout=60).run()
        del self.test.session_state["visit"]  # That run only told AppTest what pages there are.
        self.test.query_params["s"] = link.encode(scenario) if code is None else code
        self.test.switch_page(str(PAGES[page].script))
        self.run()

    @classmethod
    def at(cls, address):
        path = urlsplit(address).path.split("/")[-1]
        return cls(next(page for page, entry in PAGES.items() if entry.path == path), link.load(address))

    def run(self):
        for label in self.unfolded:  # AppTest forgets that a box is open.
            self.test.session_state[f"folded-{label}"] = True
        self.test.run()
        assert not self.test.exception
        return self

    def widget(self, label):
        kinds = (
            "number_input",
            "selectbox",
            "toggle",
            "text_input",
            "multiselect",
            "button",
            "segmented_control",
        )
        return next(each for kind in kinds for each in self.test.get(kind) if each.label == label)

    def set(self, label, value):
        self.widget(label).set_value(value)
        return self.run()

    def pick(self, name):
        """Tap a member's line in the party."""
        place = [
            member.name for member in self.test.session_state["visit"].scenario.campaign.case.party
        ].index(name)
        return self.set("Member to edit", f"Member {place + 1}")

    def click(self, label):
        self.widget(label).click()
        return self.run()

    def pick_cell(self, row, column):
        """By position."""
        self.unfold("Pick a cell by name")
        for label, place in (("Row", row), ("Column", column)):
            self.set(label, self.widget(label).options[place])
        return self

    def unfold(self, label):
        self.unfolded.add(label)
        return self.run()

    @property
    def scenario(self):
        return link.decode(self.test.query_params["s"])

    @property
    def text(self):
        markup = " ".join(each.value for each in self.test.html if not each.value.startswith("<style"))
        return " ".join(
            html.unescape(re.sub(r"<span[^>]* hidden[^>]*>[^<]*|<[^>]+>", " ", markup, flags=re.S)).split()
        )

    def element(self, attribute):
        found = re.search(rf"{attribute}[^>]*>([^<]*)", " ".join(each.value for each in self.test.html))
        return found and html.unescape(found[1])

    @property
    def answer(self):
        return self.element('id="answer"')

    @property
    def alert(self):
        return self.element('role="alert"')

    @property
    def charts(self):
        found = [re.search(r'class="figure"[^>]*>([^<]*)', each.value) for each in self.test.html]
        return [json.loads(html.unescape(each[1])) for each in found if each]


@pytest.fixture
def app():
    return App
