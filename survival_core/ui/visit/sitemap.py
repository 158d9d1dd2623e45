"""The pages. Their paths are part of every link, so they never change."""

from typing import NamedTuple

from survival_core.scenario.settings import Page


class Entry(NamedTuple):
    title: str
    path: str
    script: str


PAGES: dict[Page, Entry] = {
    "single": Entry("Single check", "", "single_check.py"),
    "group": Entry("Group test", "group", "group_test.py"),
    "journey": Entry("Adaptability", "adaptability", "adaptability.py"),
    "expedition": Entry("Expedition", "expedition", "expedition.py"),
    "balance": Entry("Balance", "balance", "balance.py"),
    "rules": Entry("Rules", "rules", "rules.py"),
}
