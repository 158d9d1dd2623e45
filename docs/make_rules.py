"""Write docs/rules.md from the engine's own data. Run: python -m docs.make_rules"""

from itertools import groupby
from pathlib import Path

from survival_core import alternity, shadowrun
from survival_core.ui.rules.reference import LEGEND, SOURCES

PAGE = Path(__file__).with_name("rules.md")
OPENING = f"""# Rules and assumptions

<!-- Written by `python -m docs.make_rules`. Edit tables.toml or rulings.toml instead. -->

The Rules page shows the same, with any house rules. {LEGEND}

Shadowrun's survival rules are the Survival Test of *Target: Wastelands*. Alternity's are the Survival \
skill as revised by fans in "AAA". Both, and the core rules, come by way of public fan references, not the \
printed books. One digest of the Shadowrun book has rations −2 and no food +1; the Rules page offers that \
as a ready-made house rule.
"""


def game(title, rules):
    yield f"\n## {title}\n\n| Table | Source | Keys and values |\n|---|---|---|"
    for name, table in rules.tables.items():
        values = ", ".join(f"`{key}` {row.value}" for key, row in table.rows.items())
        yield f"| `{name}` | {SOURCES[table.source]} | {values} |"
    for topic, keys in groupby(rules.rulings, lambda key: rules.rulings[key].topic):
        yield f"\n### {topic}\n"
        for key in keys:
            line = f"- *{SOURCES[rules.rulings[key].source].capitalize()}.* {rules.ruling(key)}"
            if key in rules.switches():
                flipped = not getattr(rules, key)
                line += f" With `{key} = {str(flipped).lower()}`: {rules.but(**{key: flipped}).ruling(key)}"
            yield line


def text():
    return "\n".join(
        [OPENING.strip(), *game("Shadowrun 3", shadowrun.Rules()), *game("Alternity", alternity.Rules()), ""]
    )


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
