"""Imports point one way."""

import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "survival_core"
UI = r"streamlit|plotly|survival_core\.ui"
ABOVE_THE_GAMES = r"survival_core\.(analysis|scenario|link|views|examples|excerpt)"


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("*.py", UI),
        ("analysis/*.py", f"{UI}|shadowrun|alternity|scenario"),
        ("shadowrun/**/*.py", f"{UI}|alternity|{ABOVE_THE_GAMES}"),
        ("alternity/**/*.py", f"{UI}|shadowrun|{ABOVE_THE_GAMES}"),
    ],
)
def test_imports(files, forbidden):
    sources = [path for path in PACKAGE.glob(files) if path.name != "launcher.py"]
    pattern = re.compile(rf"^\s*(from|import) .*({forbidden})", re.M)
    assert sources
    assert [path.name for path in sources if pattern.search(path.read_text(encoding="utf-8"))] == []
