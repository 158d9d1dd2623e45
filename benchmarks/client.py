"""A stand-in for a browser, over Streamlit's own protocol."""

import time
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from survival_core import link


@asynccontextmanager
async def opened(url, path="", scenario=None, number=0):
    """Each `number` comes from a loopback network of its own, as `ip_hash` needs to tell them apart."""
    home = (f"127.{number // 250}.{number % 250}.1", 0)
    address = url.replace("http", "ws") + "_stcore/stream"
    async with connect(address, max_size=None, proxy=None, local_addr=home, open_timeout=60) as socket:
        yield Client(socket, path, f"s={link.encode(scenario)}" if scenario else "")


class Client:
    def __init__(self, socket, path, query):
        self.socket, self.path, self.query = socket, path, query
        self.page, self.widgets, self.cached, self.was_queued = "", {}, {}, False
        self.answered_at = 0.0

    async def run(self, label=None, value=None):
        """Ask for a run, after setting one widget, and return the markup that it draws."""
        request = BackMsg(
            rerun_script={
                "page_name": self.path,
                "page_script_hash": self.page,
                "query_string": self.query,
                "context_info": {"url": "http://127.0.0.1"},
                "cached_message_hashes": self.cached,
            }
        )
        if label:
            kind = {bool: "trigger_value", str: "string_value"}.get(type(value), "double_value")
            request.rerun_script.widget_states.widgets.add(id=self.widgets[label], **{kind: value})
        await self.socket.send(request.SerializeToString())
        markup, cached = [], {}
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            message = self.cached.get(message.ref_hash, message)
            kind = message.WhichOneof("type")
            if kind == "delta":
                markup.append(self._draw(message.delta.new_element))
                if message.metadata.cacheable:
                    cached[message.hash] = message
            elif kind == "navigation":
                self.page = message.navigation.page_script_hash
            elif kind == "page_info_changed":
                self.query = message.page_info_changed.query_string
            elif kind == "script_finished" and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                self.cached = cached
                return "".join(markup)

    def _draw(self, element):
        kind = element.WhichOneof("type")
        assert kind != "exception"
        if kind in ("number_input", "text_input", "button"):
            self.widgets[getattr(element, kind).label] = getattr(element, kind).id
        if 'id="answer"' in element.html.body:
            self.answered_at = time.monotonic()
        self.was_queued |= kind == "progress" and "queue" in element.progress.text
        return element.html.body
