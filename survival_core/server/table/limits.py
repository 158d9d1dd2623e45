"""What one table, one caller and one request may take."""

import asyncio
import time
from collections import Counter
from collections.abc import Hashable

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

PHONES_AT_A_TABLE, BOARDS_AT_A_TABLE, PHONES_IN_ALL = 40, 8, 2000
"""For each process. A board is one of the GM's tabs."""
REQUESTS, IN_SECONDS = 600, 10
"""From one address to one table. Behind a proxy, all of a table's phones may share an address."""
BODY_BYTES = 200
LONGEST_WAIT = 15
"""In seconds. A phone that stops reading or sending for this long is dropped."""


class Rate:
    """The counts start afresh every few seconds, so they can't pile up."""

    def __init__(self) -> None:
        self._period, self._counts = 0.0, Counter[Hashable]()

    def count(self, caller: Hashable) -> None:
        if (period := time.monotonic() // IN_SECONDS) != self._period:
            self._period, self._counts = period, Counter()
        self._counts[caller] += 1
        if self._counts[caller] > REQUESTS:
            words = f"Too many requests: the limit is {REQUESTS} in {IN_SECONDS} seconds. Try again shortly."
            raise HTTPException(429, words, {"Retry-After": str(IN_SECONDS)})


RATE = Rate()


async def body(request: Request) -> bytes:
    content = b""
    try:
        async with asyncio.timeout(LONGEST_WAIT):
            async for chunk in request.stream():
                if len(content := content + chunk) > BODY_BYTES:
                    raise HTTPException(413, f"A roll can't be larger than {BODY_BYTES} bytes.")
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, "That roll didn't all arrive. Try again.") from error
    return content
