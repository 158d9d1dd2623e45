"""The pages. Their paths are part of every link, so they never change."""

from pathlib import Path
from typing import NamedTuple

from survival_core.scenario import Game, Page

_PACKAGE = Path(__file__).resolve().parents[2]

# Where streamlit_app.py, pages/ and .streamlit/ are: inside the package in a wheel, beside it in a clone.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
MAIN_SCRIPT = _PACKAGE / "ui" / "frame" / "main.py"


class Entry(NamedTuple):
    title: str
    path: str
    file: str
    only_in: Game | None = None

    @property
    def in_a_tab(self) -> str:
        return f"{self.title} · Survival Odds"

    @property
    def script(self) -> Path:
        return SITE / "pages" / self.file


PAGES = {
    Page.SINGLE: Entry("Single check", "", "single_check.py"),
    Page.GROUP: Entry("Group test", "group", "group_test.py"),
    Page.ADAPTABILITY: Entry("Adaptability", "adaptability", "adaptability.py", only_in="alternity"),
    Page.EXPEDITION: Entry("Expedition", "expedition", "expedition.py"),
    Page.BALANCE: Entry("Balance", "balance", "balance.py"),
    Page.RULES: Entry("Rules", "rules", "rules.py"),
}
