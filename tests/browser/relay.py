"""A stand-in for a phone's connection, between two loopback ports: slow, and liable to be cut."""

import math
import queue
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url, delay=0.0, rate=math.inf, source="127.0.0.1"):
        """`delay` is in seconds, each way. Connections share `rate`, in bytes a second to the browser.

        `source` is the loopback address that the server sees.
        """
        self._source = source, 0
        self.rate, self.carried, self._free_at, self._line = rate, 0, 0.0, threading.Lock()
        self.port, self.delay = urlsplit(url).port, delay
        self.is_cut = self.drops_requests = self.drops_answers = False
        self._listener, self._ends = socket.create_server(("127.0.0.1", 0)), []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        _start(self._accept)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.cut()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def cut(self):
        self.is_cut = True
        while self._ends:
            _end(self._ends.pop())

    def mend(self):
        self.is_cut = self.drops_requests = self.drops_answers = False

    def _accept(self):
        with suppress(OSError):
            while True:
                _start(self._connect, self._listener.accept()[0])

    def _connect(self, browser):
        with (
            browser,
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.port), source_address=self._source) as server,
        ):
            if not self.is_cut:
                self._ends += [browser, server]
                time.sleep(2 * self.delay if self.rate < math.inf else 0)  # The handshake.
                _start(self._carry, browser, server, lambda: self.drops_requests)
                self._carry(server, browser, lambda: self.drops_answers, self._take_the_line)

    def _take_the_line(self, size):
        with self._line:
            self.carried += size
            self._free_at = done = max(self._free_at, time.monotonic() - 0.002) + size / self.rate
        time.sleep(max(0, done - time.monotonic()))

    def _carry(self, source, sink, drops, pace=lambda size: None):
        on_the_way = queue.SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(on_the_way.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    sink.sendall(data)
            _end(sink)

        delivering = _start(deliver)
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 20 if self.rate == math.inf else 1 << 12):
                pace(len(data))
                if not drops():
                    on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put(None)
        delivering.join()


def _start(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
