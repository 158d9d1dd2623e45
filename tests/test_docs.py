import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from docs import make_rules
from survival_core import house_rules
from survival_core.common import distribution

ROOT = Path(__file__).parents[1]


def test_the_python_page_runs_without_streamlit():
    script = (
        "import doctest, sys; result = doctest.testfile('docs/python.md', False, encoding='utf-8');"
        "sys.exit(result.failed or not result.attempted or bool({'streamlit', 'plotly'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_docstring_examples():
    assert doctest.testmod(distribution) == (0, 2)


def test_the_rules_page_is_current():
    assert make_rules.PAGE.read_text(encoding="utf-8") == make_rules.text()


def test_the_example_file_loads():
    example = re.search(
        r"```toml\n(.*?)```", (ROOT / "docs/house-rules.md").read_text(encoding="utf-8"), re.S
    )[1]
    assert house_rules.load(example.encode())["shadowrun"].terrains["Forêt noire"] == 6


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)
    assert command in (ROOT / ".ci/run").read_text()
