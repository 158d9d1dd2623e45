"""A scenario's form in a URL: `?s=<version>.<deflated JSON in base64url>z`.

The JSON spells out every field, the rules' tables included, so that no later change to a default
can change what a link means. It stays short by being deflated against link_v1.txt, a sample
scenario that must therefore never change.
"""

import base64
import binascii
import re
import zlib
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

from pydantic import ValidationError

from survival_core.common.model import InputError
from survival_core.common.problems import explain
from survival_core.scenario.campaign import Scenario

PARAMETER = "s"
VERSION = 1
MAX_LINK = 8000
MAX_CODE = MAX_LINK - 200  # The rest is for the address.
MAX_JSON = 100_000

_SAMPLE = files(__package__).joinpath("link_v1.txt").read_bytes()
_END = "z"  # Chat programs leave a final - or _ out of a link.
_ASK_AGAIN = "Ask for the link again, and copy all of it."


def encode(scenario: Scenario) -> str:
    """The value of the link's one parameter. Raises `InputError` if the link would be too long."""
    text = scenario.model_dump_json().encode()
    packer = zlib.compressobj(level=9, zdict=_SAMPLE)
    packed = base64.urlsafe_b64encode(packer.compress(text) + packer.flush())
    code = f"{VERSION}.{packed.decode().rstrip('=')}{_END}"
    if len(code) > MAX_CODE or len(text) > MAX_JSON:
        raise InputError(
            f"That is more than a link can hold ({MAX_LINK:,} characters, {MAX_JSON // 1000} KB unpacked). "
            "Remove some members, legs, logged days or house rules first."
        )
    return code


def decode(code: str) -> Scenario:
    """Raises `InputError`, saying what is wrong with the link."""
    if len(code) > MAX_CODE:
        raise InputError(f"This link is too long: the limit is {MAX_LINK:,} characters.")
    if (version := re.match(r"([0-9]{1,6})\.", code)) and int(version[1]) > VERSION:
        raise InputError(
            f"This link is from a newer version of Survival Odds (format {version[1]}). Upgrade to open it."
        )
    damaged = InputError(f"This link is damaged: some of it was changed on the way. {_ASK_AGAIN}")
    cut_off = InputError(f"This link is cut off: its end is missing. {_ASK_AGAIN}")
    if not (parts := re.fullmatch(rf"{VERSION}\.([\w-]*)", code, re.ASCII)):
        raise cut_off if code in ("", str(VERSION)) else damaged
    if not parts[1].endswith(_END) or len(parts[1]) % 4 == 2:
        raise cut_off

    unpacker = zlib.decompressobj(zdict=_SAMPLE)
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(parts[1][:-1] + "=="), MAX_JSON + 1)
    except (binascii.Error, zlib.error) as error:
        raise damaged from error
    if len(text) > MAX_JSON:
        raise InputError(f"This link is too large: it unpacks to more than {MAX_JSON // 1000} KB.")
    if unpacker.unused_data or not unpacker.eof:
        raise damaged if unpacker.eof else cut_off
    try:
        return Scenario.model_validate_json(text)
    except ValidationError as error:
        raise InputError(
            f"This link holds a scenario that isn't valid. {explain(error, Scenario)}"
        ) from error


def load(url: str) -> Scenario:
    """The scenario in a whole link, as Copy link gives it."""
    codes = parse_qs(urlsplit(url.strip()).query, keep_blank_values=True).get(PARAMETER)
    if not codes:
        raise InputError(f"This link holds no scenario: it has no “?{PARAMETER}=”.")
    return decode(codes[-1])
