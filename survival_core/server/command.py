"""The `survival-odds` command."""

import os
import sys
from collections.abc import Sequence

from streamlit.web import cli

from survival_core.ui.page.sitemap import SITE

HOSTED = "--hosted"


def flags(given: Sequence[str]) -> list[str]:
    """Streamlit's flags. `--hosted` stands for those that a hosting service needs, and any others win."""
    hosted = [
        "--server.address=0.0.0.0",
        f"--server.port={os.environ.get('PORT') or 8501}",
        "--server.headless=true",
        "--logger.hideWelcomeMessage=true",  # To write it, Streamlit asks an outside service for our address.
    ]
    return [*(hosted if HOSTED in given else []), *(flag for flag in given if flag != HOSTED)]


def main() -> None:
    cli.main(["run", str(SITE / "streamlit_app.py"), *flags(sys.argv[1:])], prog_name="survival-odds")
