"""A short way to write down a scenario."""

from survival_core.scenario import START, Scenario


def with_changes(changes, scenario=START):
    """`changes` maps a path, such as ("shadowrun", "case", "party", 0, "skill"), to its new value."""
    tree = scenario.model_dump(mode="json", by_alias=False)
    for (*steps, last), value in changes.items():
        node = tree
        for step in steps:
            node = node[step] if isinstance(step, int) else node.setdefault(step, {})
        node[last] = dict(value) if isinstance(value, dict) else value
    return Scenario.checked(tree)
