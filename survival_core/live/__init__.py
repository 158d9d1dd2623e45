"""Where live tables are kept: in this process's memory, or in Redis so that replicas share them."""

import os
from functools import cache

from survival_core.live.in_memory import InMemory
from survival_core.live.store import Store, Stored, StoreError

__all__ = ["Store", "StoreError", "Stored", "tables"]


@cache
def tables() -> Store:
    if not (address := os.environ.get("REDIS_URL")):
        return InMemory()
    from survival_core.live.in_redis import InRedis  # It needs the `redis` extra.

    return InRedis(address)
