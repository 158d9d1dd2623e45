"""Shadowrun's switches and tables."""

from typing import ClassVar

from pydantic import Field

from survival_core.common.model import FrozenMap, new_field
from survival_core.common.rulebook import Rulebook, Values, Variant, in_order, read_rulings, read_tables
from survival_core.shadowrun.dice import OpenDice


class Rules(Rulebook):
    """The standard rules, or house rules: `Rules(terrain={"arctic": 7})`. See tables.toml for the keys."""

    tables = read_tables(__package__)
    rulings = read_rulings(__package__)
    ready_made: ClassVar = {
        "Rations −2, no food +1": Variant(
            "One public digest of Target: Wastelands has these two values, and its jungle example adds up "
            "with them.",
            {"food": {"rations": -2, "none": 1}},
        ),
        "A six counts as 5": Variant(
            "The least change to the dice that makes TN 7 harder than TN 6.",
            {"open_dice": {"again_from": 6, "counts_as": 5}},
        ),
    }

    helpers_need_leader_success: bool = Field(
        default=True,
        title="Helpers need a leader's success",
        description="On: helpers add nothing on a day when the leader scores no success.",
    )
    gear: Values = FrozenMap()
    food: Values = FrozenMap()
    weather: Values = FrozenMap()
    conditions: Values = FrozenMap()
    body: Values = FrozenMap()
    wounds: Values = FrozenMap()
    defaulting: Values = FrozenMap()
    damage: Values = FrozenMap()
    open_dice: Values = new_field(FrozenMap(again_from=6, counts_as=6))

    @property
    def dice(self) -> OpenDice:
        return OpenDice(self.open_dice["again_from"], self.open_dice["counts_as"])

    @property
    def healing(self) -> int:
        return self.damage["healed_nightly"]

    @property
    def is_orderly(self) -> bool:
        """Whether better gear, food and health are never worse. A house rule can turn any of them round."""
        gear, food, wounds = self.gear, self.food, self.wounds
        return (
            in_order(gear["full"], gear["partial"], gear["none"])
            and in_order(food["rations"], food["foraged"], food["none"])
            and in_order(food["rations"], 0, food["none"])
            and in_order(wounds["light"], wounds["moderate"], wounds["serious"])
            and in_order(self.damage["dice"], self.damage["hazardous_dice"])
            and self.conditions["climate_control"] <= 0
        )


STANDARD = Rules()
