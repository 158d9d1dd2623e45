"""How Shadowrun's survival rules work, for somebody who hasn't read them."""

from survival_core.scenario import Scenario
from survival_core.shadowrun.models import TRACK


def topics(scenario: Scenario) -> dict[str, str]:
    rules = scenario.shadowrun.case.rules
    again_from, counts_as = rules.dice
    die = "A 6" if again_from == 6 else f"A die that shows {again_from} or more"
    counts = "" if again_from == counts_as == 6 else f" counts as {counts_as}, and"
    healing = (
        f"Each night heals {rules.healing} Stun." if rules.healing else "Stun heals only in a safe haven."
    )
    return {
        "The roll": "Each day in the wild, roll one d6 for each point of Survival skill. Every die that "
        f"reaches the target number (TN) is a success. {die}{counts} is rolled again and added on.",
        "The target": "The terrain sets the TN. Bad weather, hunger and wounds raise it. Gear and rations "
        "lower it.",
        "What it does": f"The GM rolls {rules.damage['dice']}d{rules.damage['sides']} for exposure. Each "
        "success cancels one point, and the rest is Stun damage.",
        "In a group": "The leader rolls, and each helper adds half of their own successes. A bigger party "
        "meets more exposure. The Stun is shared evenly, and the lowest Body takes any that is left over.",
        "Day after day": "Stun makes the next roll harder, "
        f"and at {TRACK} boxes a runner collapses. {healing}",
    }
