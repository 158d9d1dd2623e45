"""Many visitors at once, on loopback, over Streamlit's own protocol. Run: python -m benchmarks.visitors"""

import asyncio
import random
import statistics
import time
from urllib.parse import parse_qs

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks.edits import EDITS
from benchmarks.timing import print_table
from survival_core import link
from survival_core.ui.visit.sitemap import PAGES
from tests.browser.harness import server
from tests.scenarios import with_changes

VISITORS, PAUSE, EDITS_EACH = 50, 5, 24


class Client:
    """Stands in for a browser."""

    def __init__(self, socket, path, query):
        self.socket, self.path, self.query, self.numbers = socket, path, query, {}
        self.page = ""

    async def run(self, label=None, value=None):
        """Ask for a run, after setting one number, and return the markup that it draws."""
        request = BackMsg(
            rerun_script={
                "page_name": self.path,
                "query_string": self.query,
                "context_info": {"url": "http://127.0.0.1"},
            }
        )
        request.rerun_script.page_script_hash = self.page
        if label:
            request.rerun_script.widget_states.widgets.add(id=self.numbers[label], double_value=value)
        await self.socket.send(request.SerializeToString())
        markup = ""
        while True:
            message = ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(), 60))
            element = message.delta.new_element
            markup += element.html.body
            assert not element.HasField("exception")
            if element.HasField("number_input"):
                self.numbers[element.number_input.label] = element.number_input.id
            if message.HasField("navigation"):
                self.page = message.navigation.page_script_hash
            if message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            if (
                message.HasField("script_finished")
                and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
            ):
                return markup


async def visit(url, number, is_peer, waits):
    page, game, tab, label = EDITS[number % len(EDITS)]
    name, rng = f"Visitor {number}", random.Random(number)
    own = {("game",): game, (game, "settings", "tabs", page): tab, (game, "case", "party", 0, "name"): name}
    await asyncio.sleep(PAUSE * rng.random())
    async with connect(url.replace("http", "ws") + "_stcore/stream", max_size=None, proxy=None) as socket:
        if is_peer:
            client, label = Client(socket, "", ""), "Value"
        else:
            client = Client(socket, PAGES[page].path, f"s={link.encode(with_changes(own))}")
        await client.run()
        due = time.monotonic()
        # No value comes twice running, so each is a real edit. None is the value that a field starts at.
        values = (
            [-4, -3, -2, -1, 1, 2, 3, 4]
            if label == "Other modifier"
            else [9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
        )
        for edit in range(EDITS_EACH):
            due += PAUSE
            await asyncio.sleep(due - time.monotonic())
            start, before = time.monotonic(), client.query
            markup = await client.run(label, values[edit % len(values)])
            waits.append(time.monotonic() - start)
            assert 'id="answer"' in markup
            assert 'role="alert"' not in markup
            if not is_peer:
                code = parse_qs(client.query)["s"][0]
                assert client.query != before
                assert link.decode(code).campaign.case.party[0].name == name
                assert code in markup
                assert markup.count("Visitor ") == markup.count(name)


async def crowd(process, is_peer):
    waits, memory = [], []
    everyone = asyncio.gather(*(visit(process.url, number, is_peer, waits) for number in range(VISITORS)))
    while not everyone.done():
        await asyncio.wait([everyone], timeout=20)
        memory.append(psutil.Process(process.pid).memory_info().rss >> 20)
    everyone.result()
    return statistics.median(waits), statistics.quantiles(waits, n=20)[-1], memory


def main():
    results = {}
    for name, script in (("The app", "streamlit_app.py"), ("Bare page", "benchmarks/bare_page.py")):
        with server(script=script) as process:
            results[name] = asyncio.run(crowd(process, name == "Bare page"))
    rows = [
        [
            name,
            f"{median * 1e3:.0f}",
            f"{slow * 1e3:.0f}",
            f"{slow / results['Bare page'][1]:.1f}",
            ", ".join(map(str, memory)),
        ]
        for name, (median, slow, memory) in results.items()
    ]
    print_table(["Server", "Median, ms", "95th percentile, ms", "Its ratio", "MB, every 20 s"], rows)


if __name__ == "__main__":
    main()
