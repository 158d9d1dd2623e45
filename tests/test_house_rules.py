import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from survival_core import alternity, shadowrun
from survival_core.common.model import InputError
from survival_core.house_rules import dump, load
from tests.strategies import alternity_rules, shadowrun_rules

CLEAN = Path(__file__).with_name("released_house_rules.toml").read_text(encoding="utf-8")
RULES = {
    "shadowrun": shadowrun.Rules(
        helpers_need_leader_success=False,
        terrain={"high_mountains": 7},
        food={"rations": -2},
        added_terrains={"Forêt noire": 6},
    ),
    "alternity": alternity.Rules(feeds={"good": 4}, modifiers={"Thin air": 2}),
}


def test_a_file_holds_only_the_changes():
    assert dump(RULES) == CLEAN


@given(
    shadowrun_rules,
    alternity_rules,
    st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=9),
)
def test_any_rules_survive_the_round_trip(first, second, name):
    rules = {
        "shadowrun": first.but(modifiers={name: 1}),
        "alternity": second.but(added_terrains={f"{name}!": 1}),
    }
    assert load(dump(rules).encode()) == rules


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
        CLEAN.replace('"', "").encode(),
        CLEAN.replace('"Thin air"', "“Thin air”").encode(),
        CLEAN.replace("_", " ").replace("high", "High").replace("[shadowrun", "[SHADOWRUN").encode(),
        CLEAN.replace("false", "False").replace("-2", "−2 # Eat well").replace("= 7", "=\xa0+7").encode(),
        CLEAN.replace("= 4", '= "4"').replace("= 6", "= 6.0").replace("format = 1", "").encode(),
    ],
)
def test_files_as_people_save_and_type_them(data):
    assert load(data) == RULES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[shadowrun.terrain]\nartic = 7", "no key “artic” in [shadowrun.terrain]. The nearest is “arctic”"),
        ("[shadowrun.wether]\npoor = 7", "The nearest is “weather”"),
        ("[alternaty]", "The nearest is “alternity”"),
        ("[shadowrun.terrain]\narctic = 99", "Terrain: Arctic must be from 0 to 30"),
        ("[shadowrun.terrain]\narctic = true", "Terrain, Arctic: must be a whole number"),
        ("[shadowrun.terrain]\narctic = 7.5", "Terrain, Arctic: must be a whole number"),
        ("[shadowrun.terrain]\narctic = hard", "Terrain, Arctic: must be a whole number"),
        ("[shadowrun.terrain]\narctic = 7\nArctic = 6", "“Arctic” is given twice"),
        ("[alternity]\nfailure_limit = 3", "Failures end the study: must be true or false"),
        ("[alternity.added_terrains]\nARID = 1", "already a terrain called “ARID”"),
        ("[alternity.modifiers]\n" + "".join(f"m{n} = 1\n" for n in range(31)), "30 terrains and modifiers"),
        ("[alternity.modifiers]\n" + "m" * 41 + " = 1", "40 characters"),
        ("shadowrun = 3", "A section of keys belongs in [shadowrun]"),
        ("format = 2", "format 1, not “2”"),
        ("[shadowrun\n", "line 1"),
        ("a." * 600 + "a = 1", "Line 1 is longer"),
        ("a = " + "[\n" * 5000, "isn't a TOML file"),
        ("#\n" * 40_000, "64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_file_is_refused_by_name(text, message):
    with pytest.raises(InputError) as refusal:
        load(text.encode())
    assert message in str(refusal.value)


@pytest.mark.parametrize("mistake_elsewhere", ["", "[alternity]\nfailure_limit = True"])
@pytest.mark.parametrize(
    ("text", "terrains"),
    [
        ("[shadowrun]\nadded_terrains.'Salt flat' = 5", {"Salt flat": 5}),
        ("[shadowrun]\nterrain.'forest' = 5", {"forest": 5}),
        ("[shadowrun.'added_terrains']\n'St. Elmo' = 0x10", {"St. Elmo": 16}),
        (
            "[shadowrun.added_terrains]\nMt. Doom = 6\nDragon's Teeth = 7",
            {"Mt. Doom": 6, "Dragon's Teeth": 7},
        ),
        ("[shadowrun.added_terrains]\nMt. Doom = 6", {"Mt. Doom": 6}),
        ("[shadowrun]\nadded_terrains.Mt. Doom = 6", {"Mt. Doom": 6}),
        ("```toml\n[shadowrun.terrain]\nforest = 5\n```", {"forest": 5}),
    ],
)
def test_names_load_as_written(text, terrains, mistake_elsewhere):
    rules = load(f"{text}\n{mistake_elsewhere}".encode())["shadowrun"]
    assert rules.terrains == dict(shadowrun.Rules().terrains) | terrains


def test_fuzzed_files_are_refused_or_give_valid_rules():
    rng, loaded = random.Random(3), 0
    junk = [
        b"",
        b"[",
        b"]",
        b'"',
        b"'",
        b"=",
        b".",
        b"\n",
        b"\0",
        b"\xff",
        b"9",
        b"{a=1}",
        b"nan",
        b"1979-05-27",
        b"\\u",
    ]
    for _ in range(3000):
        data = bytearray(CLEAN.encode())
        for _ in range(rng.randint(1, 3)):
            index = rng.randrange(len(data))
            data[index : index + rng.choice([0, 1, 1, 12])] = rng.choice(junk)
        try:
            rules = load(bytes(data))
        except InputError:
            continue
        assert load(dump(rules).encode()) == {
            game: each for game, each in rules.items() if each.differences()
        }
        loaded += 1
    assert 100 < loaded < 2900
