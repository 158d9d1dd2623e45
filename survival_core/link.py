"""A scenario's form in a URL: `?s=<version>.<deflated JSON in base64url>z`.

The JSON spells out every field, the rules' tables included, so that no later change to a default
can change what a link means. It stays short by being deflated against link_v1.txt, a sample
scenario that must therefore never change.
"""

import base64
import binascii
import re
import string
import zlib
from collections.abc import Callable
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qs, urlsplit

from pydantic import ValidationError
from pydantic_core import from_json

from survival_core import migrations
from survival_core.common.model import InputError
from survival_core.common.problems import explain
from survival_core.scenario import Scenario

PARAMETER = "s"
VERSION = 2
MIGRATIONS: dict[int, Callable[[Any], Any]] = {1: migrations.from_format_1}
"""By format, oldest first: what turns that format's JSON into the next one's."""
MAX_LINK = 8000
MAX_CODE = MAX_LINK - 200  # The rest is for the address.
MAX_JSON = 100_000
CHAT_MESSAGE = 2000
"""The most characters that one Discord message holds."""

_SAMPLE = files(__package__).joinpath("link_v1.txt").read_bytes()
_END = "z"  # Chat programs leave a final - or _ out of a link.
# After the end mark, any of these belongs to the sentence that the link was in.
_PUNCTUATION = string.punctuation + string.whitespace + "”’»…"  # noqa: RUF001
_INVALID = "This link holds a scenario that isn't valid."
_ASK_AGAIN = "Ask for the link again, and copy all of it."


def encode(scenario: Scenario, most: int = MAX_CODE) -> str:
    """The value of the link's one parameter. Raises `InputError` if the link would be too long."""
    text = scenario.model_dump_json().encode()
    packer = zlib.compressobj(level=9, zdict=_SAMPLE)
    packed = base64.urlsafe_b64encode(packer.compress(text) + packer.flush())
    code = f"{VERSION}.{packed.decode().rstrip('=')}{_END}"
    if len(code) > most or len(text) > MAX_JSON:
        raise InputError(
            f"That is more than a link can hold ({MAX_LINK:,} characters, {MAX_JSON // 1000} KB unpacked). "
            "Remove some members, legs, pins, logged days or house rules first."
        )
    return code


def fit(scenario: Scenario, most: int = MAX_CODE) -> tuple[Scenario, str]:
    """The scenario and its code, less as much of a trek's oldest detail as `most` characters can't hold."""
    try:
        return scenario, encode(scenario, most)
    except InputError:
        if lighter := scenario.lightened():
            return fit(lighter, most)
        raise


def decode(code: str) -> Scenario:
    """Raises `InputError`, saying what is wrong with the link."""
    version, text = _unpack(code)
    try:
        stored = from_json(text)
        for older, migrate in MIGRATIONS.items():
            if older >= version:
                stored = migrate(stored)
        return Scenario.model_validate(stored)
    except ValidationError as error:
        raise InputError(f"{_INVALID} {explain(error, Scenario)}") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(_INVALID) from error


def _unpack(code: str) -> tuple[int, bytes]:
    """The link's format, and its JSON."""
    if len(code) > MAX_CODE:
        raise InputError(f"This link is too long: the limit is {MAX_LINK:,} characters.")
    damaged = InputError(f"This link is damaged: some of it was changed on the way. {_ASK_AGAIN}")
    cut_off = InputError(f"This link is cut off: its end is missing. {_ASK_AGAIN}")
    if not (parts := re.fullmatch(r"([1-9][0-9]{0,5})\.(.*)", code, re.DOTALL)):
        raise cut_off if re.fullmatch("[0-9]*", code) else damaged
    version, packed = int(parts[1]), parts[2].rstrip(_PUNCTUATION)
    if version > VERSION:
        raise InputError(
            f"This link is from a newer version of Survival Odds (format {version}). Upgrade to open it."
        )
    if not re.fullmatch(r"[\w-]*", packed, re.ASCII):
        raise damaged
    if not packed.endswith(_END) or len(packed) % 4 == 2:
        raise cut_off

    unpacker = zlib.decompressobj(zdict=_SAMPLE)
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(packed[:-1] + "=="), MAX_JSON + 1)
    except (binascii.Error, zlib.error) as error:
        raise damaged from error
    if len(text) > MAX_JSON:
        raise InputError(f"This link is too large: it unpacks to more than {MAX_JSON // 1000} KB.")
    if unpacker.unused_data or not unpacker.eof:
        raise damaged if unpacker.eof else cut_off
    return version, text


def load(url: str) -> Scenario:
    """The scenario in a whole link, as Copy link gives it."""
    codes = parse_qs(urlsplit(url.strip()).query, keep_blank_values=True).get(PARAMETER)
    if not codes:
        raise InputError(f"This link holds no scenario: it has no “?{PARAMETER}=”.")
    return decode(codes[-1])
