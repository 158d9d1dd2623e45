"""How Alternity's survival rules work, for somebody who hasn't read them."""

from survival_core.scenario import Scenario
from survival_core.ui.outputs.wording import count


def topics(scenario: Scenario) -> dict[str, str]:
    rules = scenario.alternity.case.rules
    ordinary, good = (count(rules.feeds[grade], "person", "people") for grade in ("ordinary", "good"))
    return {
        "The roll": "Roll a d20, and add or subtract a second die. Low is good. Against 12/6/3, a total of "
        "12 or less is Ordinary, 6 or less is Good, and 3 or less is Amazing.",
        "Steps": "Each step of difficulty changes that second die. Harsh terrain and fatigue add steps.",
        "What it does": f"Each hero checks Survival once a day. Ordinary feeds and shelters {ordinary}, and "
        f"Good up to {good}. Amazing does that for the rest of the leg. Anyone left over eats one supply.",
        "On the march": "Each failed fatigue check marks a box, and a hero with none left is exhausted. A "
        "guide's Trailblazing makes those checks easier.",
        "Alien worlds": "Nobody can forage there until they succeed at Adaptability. They can check it once "
        f"a day, and {count(rules.successes_for(0), 'success', 'successes')} master the terrain.",
    }
