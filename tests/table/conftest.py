import threading
import time

import pytest
import uvicorn

from survival_core import live
from survival_core.server import table
from tests.browser.harness import free_port


@pytest.fixture(autouse=True)
def empty_store(monkeypatch):
    monkeypatch.delenv("REDIS_URL", raising=False)
    live.tables.cache_clear()


@pytest.fixture
def port():
    """The players' routes, served in this process so that they share its tables."""
    port = free_port()
    server = uvicorn.Server(
        uvicorn.Config(table.APP, port=port, log_level="critical", timeout_graceful_shutdown=1)
    )
    thread = threading.Thread(target=server.run)
    thread.start()
    while thread.is_alive() and not server.started:
        time.sleep(0.01)
    yield port
    server.should_exit = True
    thread.join()
