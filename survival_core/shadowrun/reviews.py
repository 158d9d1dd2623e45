"""Shadowrun as a review sees it, and the fault that only it can have."""

from survival_core.common.findings import Chance, Curves, Finding
from survival_core.common.progress import checkpoint
from survival_core.common.reviewable import Reviewable
from survival_core.common.rulebook import read_toml
from survival_core.common.words import percent
from survival_core.shadowrun.models import Runner, Scene
from survival_core.shadowrun.situation import S

_SAMPLE = read_toml(__package__, "sample.toml")
NOTICEABLE = 0.05


def higher_body(ordinary: S) -> Finding | None:
    pairs = (ordinary.with_everyone(skill=skill).with_copies(2) for skill in (6, 9, 12, 3))
    return next(filter(None, map(_higher_body, pairs)), None)


def _higher_body(two: S) -> Finding | None:
    lasting, body, rules = two.metrics()[Reviews.lasting], two.party[0].body, two.rules

    def pair(terrain: str, helpers_body: int) -> Chance:
        case = two.with_scene(terrain=terrain).with_some([1], body=helpers_body)
        return Chance(f"Both last a week, with Body {body} and {helpers_body}", case, lasting)

    def loss(terrain: str) -> float:
        checkpoint()
        return pair(terrain, body).value() - pair(terrain, body + 1).value()

    terrains = [two.scene.terrain, *rules.terrains]
    if not (terrain := next((each for each in terrains if loss(each) >= NOTICEABLE), None)):
        return None
    equal, tougher, bodies = pair(terrain, body), pair(terrain, body + 1), range(1, 7)
    before, after = percent(equal.value()), percent(tougher.value())
    who, where = f"Survival {two.party[0].skill}", rules.label("terrain", terrain)
    return Finding(
        "A higher Body can hurt a party",
        f"{before} falls to {after}",
        f"Two runners with {who} and Body {body} last a week in {where} {before} of the time. Give the "
        f"helper Body {body + 1}, and that falls to {after}: every spare box of Stun now goes to the leader.",
        loss(terrain),
        (equal, tougher),
        lambda: Curves(
            f"Two runners last a week in {where}, led by one with Body {body}",
            "The helper's Body",
            bodies,
            {"Both last": [pair(terrain, each) for each in bodies]},
        ),
        [("damage", "sides"), ("damage", "healed_nightly")],
    )


class Reviews(Reviewable[S]):
    lasting = "standing_after"
    tables_of_dice, tables_of_days, tables_of_skill = ("open_dice",), ("damage",), ("defaulting",)
    checks = {"body": higher_body}  # noqa: RUF012

    def ordinary(self) -> S:
        runner = Runner(skill=6, willpower=6, body=3)
        return type(self.case)(party=(runner,), scene=Scene(terrain="forest"), rules=self.case.rules)

    def together_and_apart(self) -> tuple[Chance, Chance]:
        legs, rules = _SAMPLE["routes"][0]["legs"], self.case.rules
        party = type(self.case).checked({**_SAMPLE["case"], "legs": legs, "rules": rules})
        through = party.metrics()["standing"]
        return (
            Chance("The sample party gets through, testing together", party, through),
            Chance("The same party, each testing alone", party.unchecked(together=False), through),
        )
