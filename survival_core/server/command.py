"""The `survival-odds` command."""

import sys
from pathlib import Path

from streamlit.web import cli

_PACKAGE = Path(__file__).resolve().parents[1]

# Where streamlit_app.py, pages/ and .streamlit/ are: inside the package in a wheel, beside it in a clone.
SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
MAIN_SCRIPT = _PACKAGE / "ui" / "frame" / "main.py"


def main() -> None:
    cli.main(["run", str(SITE / "streamlit_app.py"), *sys.argv[1:]], prog_name="survival-odds")
