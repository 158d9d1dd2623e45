"""Both stores do the same."""

import queue
import time

import pytest

from survival_core import live
from survival_core.live import store as limits
from survival_core.live.in_memory import InMemory
from survival_core.live.in_redis import InRedis
from tests.browser.harness import free_port
from tests.redis_server import redis_server
from tests.table.people import Gm


@pytest.fixture(params=["memory", "redis"])
def store(request):
    if request.param == "memory":
        yield InMemory()
    else:
        with redis_server(free_port()) as address:
            yield InRedis(address)


def test_the_first_roll_counts_until_it_is_removed(store):
    assert (store.add_roll("a", "key", "early"), store.get("a")) == (False, None)
    store.put("a", "one")
    assert [store.add_roll("a", "key", each) for each in ("first", "second")] == [True, False]
    store.put("a", "two")
    assert store.get("a") == ("two", {"key": "first"})
    store.remove_rolls("a", ["key", "table"])
    assert store.get("a") == ("two", {})


def test_every_change_is_heard(store):
    heard = queue.SimpleQueue()
    store.listen(heard.put)
    if isinstance(store, InRedis):
        assert heard.get(timeout=20) is None  # It has begun to listen.
    store.put("a", "")
    store.put("b", "")
    store.add_roll("a", "key", "")
    store.remove_rolls("b", ["key"])
    assert [heard.get(timeout=20) for _ in range(4)] == list("abab")


def test_a_full_store_takes_no_new_table_until_ones_time_is_up(store, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 2)
    with monkeypatch.context() as briefly:
        briefly.setattr(limits, "LIFETIME", 2)
        store.put("kept up", "")
        store.put("left", "")
    store.put("kept up", "still here")
    with pytest.raises(live.StoreError, match="which is its limit"):
        store.put("new", "")
    time.sleep(2.1)
    store.put("new", "")
    assert (store.get("left"), store.get("kept up").table) == (None, "still here")


def test_the_gm_plays_on_while_redis_is_down(monkeypatch):
    port = free_port()
    with redis_server(port) as address:
        monkeypatch.setenv("REDIS_URL", address)
        gm = Gm()
        assert gm.publisher.trouble == ""
    assert gm.play().scenario.campaign.days_played == 1
    assert "can't reach Redis" in gm.publisher.trouble
    with redis_server(port):
        assert (gm.run().publisher.trouble, gm.turns("Scout")[0].call.day) == ("", 2)
    live.tables.cache_clear()
