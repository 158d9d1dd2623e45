"""The `survival-odds` command."""

import sys

from streamlit.web import cli

from survival_core.ui.visit.sitemap import SITE


def main() -> None:
    cli.main(["run", str(SITE / "streamlit_app.py"), *sys.argv[1:]], prog_name="survival-odds")
