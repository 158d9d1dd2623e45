"""Live tables in Redis. Each is a hash of the table and its rolls, and a channel names those that change."""

import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.client import Pipeline
from redis.retry import Retry

from survival_core.live import store
from survival_core.live.store import FullError, Listener, Store, Stored, StoreError

_PREFIX, _ENDS, _CHANNEL = "survival-odds:table:", "survival-odds:tables", "survival-odds:changed"
_TABLE = "table"
"""The one field of a hash that isn't a roll."""
_PATIENCE = 0.5
"""In seconds. The GM's page waits for Redis, so it mustn't wait long."""


class InRedis(Store):
    def __init__(self, address: str) -> None:
        self._redis = Redis.from_url(
            address,
            decode_responses=True,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 0),
            health_check_interval=30,
        )

    def put(self, table_id: str, table: str) -> None:
        now = time.time()
        with self._transaction() as steps:
            steps.zremrangebyscore(_ENDS, 0, now)
            steps.zscore(_ENDS, table_id)
            steps.zcard(_ENDS)
            _, is_there, tables = steps.execute()
            if not is_there and tables >= store.MAX_TABLES:
                raise FullError
            steps.zadd(_ENDS, {table_id: now + store.LIFETIME})
            steps.hset(_PREFIX + table_id, _TABLE, table)
            steps.expire(_PREFIX + table_id, store.LIFETIME)
            steps.publish(_CHANNEL, table_id)
            steps.execute()

    def get(self, table_id: str) -> Stored | None:
        with self._transaction() as steps:
            steps.hgetall(_PREFIX + table_id)
            (fields,) = steps.execute()
        return Stored(fields.pop(_TABLE), fields) if _TABLE in fields else None

    def add_roll(self, table_id: str, key: str, roll: str) -> bool:
        with self._transaction() as steps:
            steps.hsetnx(_PREFIX + table_id, key, roll)
            steps.hexists(_PREFIX + table_id, _TABLE)
            steps.publish(_CHANNEL, table_id)
            is_first, has_a_table, _ = steps.execute()
            if not has_a_table:  # Or the roll would stay for ever.
                steps.hdel(_PREFIX + table_id, key)
                steps.execute()
        return bool(is_first and has_a_table)

    def remove_rolls(self, table_id: str, keys: Collection[str]) -> None:
        with self._transaction() as steps:
            for key in set(keys) - {_TABLE}:
                steps.hdel(_PREFIX + table_id, key)
            steps.publish(_CHANNEL, table_id)
            steps.execute()

    def listen(self, listener: Listener) -> None:
        threading.Thread(target=self._pass_on_changes, args=(listener,), daemon=True).start()

    def _pass_on_changes(self, listener: Listener) -> None:
        """While the channel is down, changes go unheard. So losing it and getting it back are both news."""
        while True:
            try:
                with self._redis.pubsub() as channel:
                    channel.subscribe(_CHANNEL)
                    while True:
                        if message := channel.get_message(timeout=5):
                            listener(message["data"] if message["type"] == "message" else None)
            except RedisError:
                listener(None)
                time.sleep(1)

    @contextmanager
    def _transaction(self) -> Iterator[Pipeline]:
        try:
            with self._redis.pipeline() as steps:
                yield steps
        except RedisError as error:
            raise StoreError("The server can't reach Redis, where it keeps live tables.") from error
