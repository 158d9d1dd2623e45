import base64
import json
import random
import tracemalloc
import zlib
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import START, Scenario
from survival_core.scenario.edits import trek
from survival_core.scenario.examples import EXAMPLES
from tests import strategies as some
from tests.scenarios import with_changes
from tests.test_play import play

RELEASED = json.loads(Path(__file__).with_name("released_links.json").read_text(encoding="utf-8"))
RELEASED_TREKS = json.loads(Path(__file__).with_name("released_treks.json").read_text(encoding="utf-8"))
JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10,
    31,
    10**30,
    1.5,
    "",
    "alien",
    "arctic",
    "x" * 99,
    "\0",
    [],
    [1],
    {},
    {"a": 1},
]


def mangle(node, rng):
    """Put junk in one place, usually a deep one."""
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and rng.random() < 0.9):
            break
        node = node[key]
    node[key] = rng.choice(JUNK)


def campaigns(members, scenes, legs, rules):
    case = st.fixed_dictionaries(
        {"party": st.lists(members, min_size=1, max_size=5), "scene": scenes, "rules": rules}
    )
    route = st.fixed_dictionaries({"name": some.names, "legs": st.lists(legs, min_size=1, max_size=3)})
    return st.fixed_dictionaries({"case": case, "routes": st.lists(route, min_size=1, max_size=2)})


scenarios = st.builds(
    type(START),
    game=st.sampled_from(["shadowrun", "alternity"]),
    shadowrun=campaigns(some.runners(), some.shadowrun_scenes, some.shadowrun_legs, some.shadowrun_rules),
    alternity=campaigns(some.heroes(), some.alternity_scenes, some.alternity_legs, some.alternity_rules),
)


def pack(data, version=link.VERSION):
    return f"{version}.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"


@settings(max_examples=60)
@given(scenarios)
def test_any_scenario_survives_the_round_trip(scenario):
    assert link.load(f"https://example.org/odds/group?s={link.encode(scenario)}") == scenario


def assert_holds(now, stored):
    """Later formats may add fields, but never lose or change one."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(now[key], value)
    elif isinstance(stored, list):
        for pair in zip(now, stored, strict=True):
            assert_holds(*pair)
    else:
        assert now == stored


@pytest.mark.parametrize("released", RELEASED, ids=lambda released: released["what"])
def test_released_links_keep_their_meaning(released):
    assert_holds(link.load(released["link"]).model_dump(mode="json"), released["scenario"])


def test_the_pages_settings_in_a_format_1_link_keep_their_meaning():
    stored = json.loads(link._unpack(RELEASED[0]["link"].split("?s=")[1])[1])
    old = stored["alternity"]["views"]
    old |= {"tabs": {"journey": "supplies", "group": "help"}, "route_metric": "no_short_day"}
    old |= {"plan": {"goal": 60, "metric": "good", "ruled_out": ["rest"]}, "lab": old["lab"] | {"goal": 70}}
    settings = Scenario.model_validate(link.MIGRATIONS[1](stored)).alternity.settings
    assert (settings.tabs, settings.balance.goal) == ({"adaptability": "supplies", "group": "plan"}, 70)
    assert dict(settings.plan) == {
        "goal": 60,
        "for_a_day": "good",
        "for_a_route": "no_short_day",
        "ruled_out": ("rest", "pace", "daily_karma"),
    }


def wounds_and_stock(scenario):
    case = scenario.campaign.case
    wounds = [
        [getattr(each, name) for name in ("stun", "physical", "overflow") if hasattr(each, name)]
        for each in case.party
    ]
    return [*wounds, case.stock]


def assert_trek_opens_whole(released):
    scenario = link.load(released["link"])
    campaign = scenario.campaign
    assert_holds(campaign.case.model_dump(mode="json")["party"], released["now"]["party"])
    assert campaign.case.stock == released["now"]["stock"]
    assert [campaign.trek.names_on(day) for day in campaign.trek.days] == released["present each day"]
    assert list(getattr(campaign.expedition(), "settled", ())) == released["settled"]
    assert [[each.name for each in pin.case.party] for pin in campaign.pins] == released["pinned"]
    for morning in released["after each undo"]:
        scenario = trek.undo_day(scenario).scenario
        assert wounds_and_stock(scenario) == morning


@pytest.mark.parametrize("released", RELEASED_TREKS, ids=lambda released: released["what"])
def test_released_treks_open_whole_and_undo_as_they_did(released):
    assert_trek_opens_whole(released)


def test_a_released_pin_knows_its_members_after_a_rename():
    campaign = link.load(RELEASED_TREKS[0]["link"]).campaign
    names = {member.id: member.name for member in campaign.case.party}
    for pin in campaign.pins:
        assert [names.get(member.id) for member in pin.case.party] == ["Kestrel", None, "Mage", "Decker"]
    assert [pin.is_standard for pin in campaign.pins] == [True, False, False]


def test_a_mangled_format_1_link_is_refused_or_valid():
    rng, refused = random.Random(1), 0
    for _ in range(600):
        tree = json.loads(link._unpack(rng.choice(RELEASED_TREKS)["link"].split("?s=")[1])[1])
        mangle(tree, rng)
        try:
            scenario = link.decode(pack(json.dumps(tree).encode(), version=1))
            assert link.decode(link.encode(scenario)) == scenario
        except InputError:
            refused += 1
    assert 100 < refused < 590


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("members",), [], "doesn't say who was there"),
        (("rolls", 0, 1, 3, 0, 2), [], "its dice missing"),
        (("rolls", 0, 1, 3, 0, 2), [[]], "its dice missing"),
        (("rolls", 0, 1), "six", "isn't the kind of value that belongs there"),
    ],
)
def test_a_log_that_cant_have_happened_is_refused_in_our_words(path, value, message):
    stored = play(START).model_dump(mode="json")
    reduce(getitem, path[:-1], stored["shadowrun"]["trek"]["days"][0])[path[-1]] = value
    with pytest.raises(InputError, match=message):
        link.decode(pack(json.dumps(stored).encode()))


def test_a_later_format_migrates_older_links_and_only_those(monkeypatch):
    def one_more_dependant(stored):
        stored["alternity"]["case"]["dependants"] += 1
        return stored

    old, now = link.encode(START), link.VERSION
    monkeypatch.setattr(link, "VERSION", now + 1)
    monkeypatch.setattr(link, "MIGRATIONS", link.MIGRATIONS | {now: one_more_dependant})
    assert link.decode(old).alternity.case.dependants == 3
    assert link.encode(START).startswith(f"{now + 1}.")
    assert link.decode(link.encode(START)) == START


@pytest.mark.parametrize("after", [".", ")", ").", "!", "?", ",", "”", "**", "_", ">", "%29", "…"])
def test_a_link_opens_with_its_sentences_punctuation(after):
    assert link.load(f"http://localhost/?s={link.encode(START)}{after}") == START


def test_a_bad_links_message_uses_the_pages_words():
    stored = START.model_dump(mode="json")
    stored["shadowrun"]["routes"].append({"legs": [{"scene": {"terrain": "forest"}, "days": 0}]})
    with pytest.raises(InputError, match=r"valid\. Route 2, Leg 1, Days: can't be less than 1"):
        link.decode(pack(json.dumps(stored).encode()))


def test_a_big_scenario_fits_one_chat_message():
    names = ["Ghost-Who-Walks", "Señor Fixit", "Kestrel", "Old Man Rourke", "Zhu Lian", "Doc Wagoner"]
    party = [{"name": name, "skill": n, "body": 2 + n, "stun": n % 4} for n, name in enumerate(names)]
    terrains = dict(zip(["arctic", "desert", "jungle", "swamp", "tundra"], [7, 5, 6, 4, 7], strict=True))
    added = {"Salt flats": 7, "Glow City": 9, "Undercity": 5, "Ash wastes": 8, "Mangroves": 6}
    legs = [{"days": 3 + n, "scene": {"terrain": name, "exertion": n}} for n, name in enumerate(added)]
    scenario = with_changes(
        {
            ("shadowrun", "case", "party"): party,
            ("shadowrun", "case", "rules"): {"terrain": terrains, "added_terrains": added},
            ("shadowrun", "routes", 0, "legs"): legs,
        }
    )
    assert len(link.encode(scenario)) < 1000


def test_a_scenario_too_big_for_a_link_is_refused():
    rng = random.Random(0)
    party = [{"name": "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(40))} for _ in range(30)]
    runners, heroes = (
        [each | {"skill": 1} for each in party],
        [{"name": each["name"][::-1], "con": 9} for each in party],
    )
    with pytest.raises(InputError, match="8,000 characters"):
        link.encode(
            with_changes({("shadowrun", "case", "party"): runners, ("alternity", "case", "party"): heroes})
        )


def test_no_cut_or_changed_letter_gives_other_odds():
    scenario = EXAMPLES[2].scenario
    code = link.encode(scenario)
    for end in range(len(code)):
        with pytest.raises(InputError, match="cut off"):
            link.decode(code[:end])
        for letter in "Aq7_é ":
            try:
                assert link.decode(code[:end] + letter + code[end + 1 :]) == scenario
            except InputError as error:
                assert str(error).startswith("This link is")  # noqa: PT017


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("3.abcz", "newer version"),
        ("0.abcz", "damaged"),
        ("1." + "A" * 9000, "8,000 characters"),
        (pack(b"[" * 90_000), "isn't valid"),
        (pack(b"\xff\xfe"), "isn't valid"),
        (
            pack(START.model_dump_json().replace('"toxic":0', '"toxic":1', 1).encode()),
            "Toxic land: must be 0, 2",
        ),
    ],
    ids=lambda value: value[:16],
)
def test_bad_links_say_why(code, message):
    with pytest.raises(InputError, match=message):
        link.decode(code)


def test_an_over_compressed_link_is_refused_in_little_memory():
    bomb = pack(b" " * 5_000_000)
    tracemalloc.start()
    with pytest.raises(InputError, match="too large"):
        link.decode(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_fuzzed_scenarios_are_refused_or_can_be_worked_out():
    rng, outcomes = random.Random(5), []
    for _ in range(1500):
        mangle(tree := START.model_dump(mode="json"), rng)
        try:
            scenario = link.decode(pack(json.dumps(tree).encode()))
        except InputError:
            outcomes.append(False)
            continue
        for campaign in (scenario.shadowrun, scenario.alternity):
            for case, span in (
                (campaign.single(), "day"),
                (campaign.group(), "day"),
                (campaign.expedition(), "route"),
            ):
                assert 0 <= next(iter(case.metrics(span).values())).measure(case) <= 1
        outcomes.append(True)
    assert 100 < sum(outcomes) < 1400
