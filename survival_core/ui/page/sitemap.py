"""Every page that pages/ defines, in the order of the header."""

from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from survival_core.scenario import Page
from survival_core.ui.page.definition import PageDefinition

_PACKAGE = Path(__file__).resolve().parents[2]

# Where streamlit_app.py, pages/ and .streamlit/ are: inside the package in a wheel, beside it in a clone.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
MAIN_SCRIPT = _PACKAGE / "ui" / "frame" / "main.py"


def _load(file: Path) -> PageDefinition:
    """By its path, since pages/ is no package."""
    loader = SourceFileLoader(f"pages.{file.stem}", str(file))
    loader.exec_module(module := ModuleType(loader.name))
    definition: PageDefinition = module.PAGE
    return definition


_FOUND = {each.key: each for each in map(_load, SITE.glob("pages/*.py"))}
PAGES = {page: _FOUND[page] for page in Page}
