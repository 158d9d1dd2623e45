"""House rules as a small TOML file that holds only the changes."""

import json
import re
import tomllib
import unicodedata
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
    lines = re.split(r"\r\n?|\n", unicodedata.normalize("NFC", text))
    try:
        document = tomllib.loads("\n".join(_as_toml(line, number) for number, line in enumerate(lines, 1)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"This isn't a TOML file that can be read: {error}.") from error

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


def _as_toml(line: str, number: int) -> str:
    """Mend what people type and TOML forbids: bare names with accents or spaces, True, a printed minus."""
    if len(line) > MAX_LINE:
        raise InputError(f"Line {number} is longer than {MAX_LINE} characters.")
    line = line.strip()
    if header := re.match(r"\[([^\"'\[\]]+)\]", line):
        return f"[{_quoted(header[1])}]{line[header.end() :]}"
    if entry := re.fullmatch(r"(?:(\"[^\"]*\"\s*)|([^\"#=\[]+))=([^\"'{]*?)(#.*)?", line):
        key = entry[1] or (entry[2] if entry[2].startswith("'") else _quoted(entry[2]))
        value = entry[3].strip().lower().replace("−", "-").replace("–", "-")
        # A bare word is quoted, so that it is refused by its key and not just by its line.
        return f"{key} = {json.dumps(value) if value.isalpha() and value not in ('true', 'false') else value}"
    return line


def _quoted(key: str) -> str:
    return ".".join(json.dumps(part.strip(" \t\xa0“”"), ensure_ascii=False) for part in key.split("."))
