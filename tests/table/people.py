"""A GM without Streamlit, and a phone without a browser."""

import http.client
import json
import secrets

from bs4 import BeautifulSoup

from survival_core import live
from survival_core.scenario import START
from survival_core.scenario.calls import PlayerRoll
from survival_core.ui.table.publishing import Publisher
from survival_core.ui.table.table import Snapshot
from survival_core.ui.visit.invitation import Invitation
from tests.ui.drivers import AsBlocks


class Gm(AsBlocks):
    """In Play, with a table that is published after every change."""

    def __init__(self, scenario=START, game=None, **choices):
        self.publisher = None
        super().__init__("expedition", scenario, game, tab="play")
        self.publisher = Publisher(self.visit)
        usual = {"key": secrets.token_hex(16), "is_open": True, "route": 0, "decided": 1}
        campaign, game = self.visit.version.campaign, self.visit.scenario.game
        self.visit.invitation = Invitation(campaign=campaign, game=game, **usual | choices)
        self.run()

    def run(self):
        if self.publisher:
            self.publisher.publish(self.publisher.odds())
        return super().run()

    def decide(self, **choices):
        self.visit.invitation = self.visit.invitation.but(
            decided=self.visit.invitation.decided + 1, **choices
        )
        return self.run()

    def edit(self, edit):
        self.visit.edit(edit)
        return self.run()

    @property
    def table_id(self):
        return self.visit.invitation.table_id

    def turns(self, name):
        (member,) = (each.id for each in self.scenario.campaign.case.party if each.name == name)
        return [each for each in Snapshot.load(self.table_id).turns if each.call.member == member]

    def player_rolls(self, name, **roll):
        """Their next roll. Gives its result."""
        call, rolled = next(each.call for each in self.turns(name) if not each.rolled), PlayerRoll(**roll)
        assert live.tables().add_roll(self.table_id, call.key, rolled.model_dump_json())
        return call.result(rolled)

    @property
    def last_day(self):
        return self.scenario.campaign.trek.days[-1]


class Phone:
    def __init__(self, port, table_id):
        self.port, self.table_id = port, table_id
        self.sent = b""
        """Every byte of every answer's headers and body, but for the date."""

    def _open(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)
        connection.request(method, f"/{self.table_id}{path}", body, headers)
        response = connection.getresponse()
        self.sent += repr([each for each in response.getheaders() if each[0] != "date"]).encode()
        return response

    def ask(self, method="GET", path="", body=None, **headers):
        with self._open(method, path, body, **headers) as response:
            self.sent += (content := response.read())
            return response.status, content.decode()

    def page(self):
        return BeautifulSoup(self.ask()[1], "html.parser")

    def roll(self, key, real=None):
        return self.ask("POST", f"/rolls/{key}", json.dumps({"real": real}))

    def listen(self, query=""):
        """Gives the messages. The stream ends when that is closed."""
        with self._open("GET", f"/events{query}") as response:
            for line in response:
                if line.startswith(b"data: ") and (message := json.loads(line[6:])):
                    self.sent += line
                    yield message
