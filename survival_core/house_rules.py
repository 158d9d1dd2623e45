"""House rules as a small TOML file that holds only the changes."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import tomli_w
from bs4.dammit import UnicodeDammit
from pydantic import ValidationError

from survival_core.common.model import InputError
from survival_core.common.problems import explain
from survival_core.common.rulebook import Rulebook, fold, unknown
from survival_core.scenario import GAMES, START

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_LINE = 1000  # The TOML parser is quadratic in the length of a dotted key.
DEPTH = 3  # A game, a table and a row.
RULES: dict[str, type[Rulebook]] = {game: type(START.campaign_of(game).case.rules) for game in GAMES}


def dump(rules_by_game: Mapping[str, Rulebook]) -> str:
    document: dict[str, Any] = {"format": FORMAT}
    for game, rules in rules_by_game.items():
        for difference in rules.differences():
            section = document.setdefault(game, {})
            for name in difference.path[:-1]:
                section = section.setdefault(name, {})
            section[difference.path[-1]] = difference.value
    return f"# House rules for Survival Odds. Whatever isn't here is standard.\n{tomli_w.dumps(document)}"


def load(data: bytes) -> dict[str, Rulebook]:
    """The rules of each game that the file names. Raises `InputError`, naming the key or line at fault."""
    if len(data) > MAX_BYTES:
        raise InputError(f"A house-rule file can't be larger than {MAX_BYTES // 1024} KB.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    document = _parse(text)
    sections = dict(_recognise(document, ["format", *RULES], "at the top of the file"))
    if (version := sections.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        raise InputError(f"This version reads house rules of format {FORMAT}, not “{str(version)[:20]}”.")
    return {game: _read_rules(game, section) for game, section in sections.items()}


def _read_rules(game: str, section: object) -> Rulebook:
    model = RULES[game]
    fields = dict(_recognise(section, model.model_fields, f"in [{game}]"))
    for name in fields.keys() & model.tables.keys():
        fields[name] = dict(_recognise(fields[name], model.tables[name].rows, f"in [{game}.{name}]"))
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"In [{game}]: {explain(error, model)}") from error


def _recognise(section: object, keys: Iterable[str], where: str) -> Iterator[tuple[str, Any]]:
    """The section's entries under their proper keys, however they were capitalised or spaced."""
    if not isinstance(section, dict):
        raise InputError(f"A section of keys belongs {where}, not a single value.")
    proper, seen = {fold(key): key for key in keys}, set()
    for typed, value in section.items():
        if fold(typed) not in proper:
            hint = " A new terrain goes under added_terrains." if where.endswith(".terrain]") else ""
            raise InputError(f"{unknown('key', typed, proper.values(), where)}{hint}")
        if fold(typed) in seen:
            raise InputError(f"The key “{typed}” is given twice {where}.")
        seen.add(fold(typed))
        yield proper[fold(typed)], value


def _parse(text: str) -> dict[str, Any]:
    """As TOML if it is that, and otherwise as TOML once mended."""
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise InputError(f"Line {number} is longer than {MAX_LINE} characters.")
    # TOML takes `Mt. Doom = 6` for a table within a table, which is deeper than house rules go.
    if (document := _toml(text)) is not None and not _deeper_than(DEPTH, document):
        return document
    try:
        return tomllib.loads("\n".join(_mended(lines)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"This isn't a TOML file that can be read: {error}.") from error


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError):
        return None


def _deeper_than(levels: int, value: object) -> bool:
    return isinstance(value, dict) and (
        not levels or any(_deeper_than(levels - 1, each) for each in value.values())
    )


def _mended(lines: Iterable[str]) -> Iterator[str]:
    """What people type and TOML forbids: bare names, True, a printed minus, a Markdown fence."""
    levels_left = DEPTH
    for line in map(str.strip, lines):
        if line.startswith(("```", "~~~")):
            line = ""
        elif header := re.fullmatch(r"\[([^\[\]]+)\]\s*(#.*)?", line):
            line, levels_left = f"[{_key(header[1], DEPTH)}]", max(1, DEPTH - 1 - header[1].count("."))
        elif entry := re.fullmatch(r"((?:\"[^\"]*\"|[^\"#=\[])+)=\s*(.*)", line):
            line = f"{_key(entry[1], levels_left)} = {_value(entry[2])}"
        yield line


def _key(typed: str, levels: int) -> str:
    if (parsed := _toml(f"{typed} = 0")) and not _deeper_than(levels, parsed):
        return typed
    parts = typed.split(".", levels - 1)
    return ".".join(json.dumps(part.strip(' \t\xa0“”"'), ensure_ascii=False) for part in parts)


def _value(typed: str) -> str:
    if _toml(f"value = {typed}") or typed.startswith(("{", "[", '"', "'")):
        return typed
    value = typed.partition("#")[0].strip().lower().replace("−", "-").replace("–", "-")
    # A bare word is quoted, so that it is refused by its key and not just by its line.
    return json.dumps(value) if value.isalpha() and value not in ("true", "false") else value
