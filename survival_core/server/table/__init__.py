"""Everything under `table/`: the players' page, its events, and rolls."""

import re
import secrets

from pydantic import StrictInt, StrictStr, ValidationError
from sse_starlette import EventSourceResponse, JSONServerSentEvent
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from survival_core import live
from survival_core.common.model import Model
from survival_core.scenario.calls import PlayerRoll
from survival_core.server.table import limits, page, rooms
from survival_core.ui.table.table import Snapshot
from survival_core.ui.visit.invitation import id_of

_STILL_THERE = JSONServerSentEvent({})


class _Answer(Model):
    real: StrictInt | StrictStr | None = None
    """None asks the server to roll."""


def _table_id(request: Request) -> str:
    """Every request goes through here. The GM's are counted apart, so that no phone can shut them out."""
    table_id = request.path_params["id"].lower()
    if not re.fullmatch("[a-z2-7]{16}", table_id):
        raise HTTPException(404, "This isn't a whole link to a table. Ask the GM for it again.")
    limits.RATE.count((table_id, request.client and request.client.host, _is_the_gm(request, table_id)))
    return str(table_id)


def _is_the_gm(request: Request, table_id: str) -> bool:
    return id_of(request.headers.get("Authorization", "").removeprefix("Bearer ")) == table_id


async def _page(request: Request) -> Response:
    return page.respond(await rooms.look(_table_id(request)), request)


async def _events(request: Request) -> Response:
    messages = rooms.messages(_table_id(request), request.query_params.get("board"))
    return EventSourceResponse(
        messages, ping=10, ping_message_factory=lambda: _STILL_THERE, send_timeout=limits.LONGEST_WAIT
    )


async def _roll(request: Request) -> Response:
    table_id, key = _table_id(request), request.path_params["key"]
    try:
        answer = _Answer.model_validate_json(await limits.body(request))
    except ValidationError as error:
        raise HTTPException(422, "That isn't a roll.") from error
    await rooms.in_a_thread(_add_roll, table_id, key, answer)
    return Response(status_code=204)


def _add_roll(table_id: str, key: str, answer: _Answer) -> None:
    if not (snapshot := Snapshot.load(table_id)) or not snapshot.table.shown:
        raise HTTPException(404, "The table isn't open, so that roll doesn't count.")
    if not (turn := next((each for each in snapshot.turns if each.call.key == key), None)):
        raise HTTPException(409, "The GM has changed the day or the dice, so that roll doesn't count.")
    if answer.real not in (None, *turn.call.possible_results()):
        raise HTTPException(422, "Those dice can't give that result.")
    rolled = PlayerRoll(real=answer.real, seed=secrets.randbits(63))
    if turn.rolled or not live.tables().add_roll(table_id, key, rolled.model_dump_json()):
        raise HTTPException(409, "That roll has already been made. The first one counts.")


async def _clear(request: Request) -> Response:
    if not _is_the_gm(request, table_id := _table_id(request)):
        raise HTTPException(403, "Only the GM can clear a roll.")
    await rooms.in_a_thread(live.tables().remove_rolls, table_id, [request.path_params["key"]])
    return Response(status_code=204)


async def _store_is_down(request: Request, error: Exception) -> Response:
    return PlainTextResponse("The server can't reach the table just now. Try again in a moment.", 503)


APP = Starlette(
    routes=[
        Route("/{id}", _page),
        Route("/{id}/", _page),
        Route("/{id}/events", _events),
        Route("/{id}/rolls/{key}", _roll, methods=["POST"]),
        Route("/{id}/rolls/{key}", _clear, methods=["DELETE"]),
    ],
    exception_handlers={live.StoreError: _store_is_down},
)
