"""A short way to write down a scenario."""

from survival_core.scenario import START, Scenario
from survival_core.scenario.excerpt import excerpt
from survival_core.ui.page.sitemap import PAGES


def shared_from(scenario, page):
    """What the page's own link holds."""
    return excerpt(scenario, page, PAGES[page].shared)


def with_changes(changes, scenario=START):
    """`changes` maps a path, such as ("shadowrun", "case", "party", 0, "skill"), to its new value."""
    tree = scenario.model_dump(mode="json")
    for (*steps, last), value in changes.items():
        node = tree
        for step in steps:
            node = node[step] if isinstance(step, int) else node.setdefault(step, {})
        node[last] = dict(value) if isinstance(value, dict) else value
    return Scenario.checked(tree)
