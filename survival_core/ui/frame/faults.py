"""A fault of ours goes to the server's log, and the visitor gets a plain message and a way out."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from survival_core.ui.frame import draw
from survival_core.ui.outputs import markup

_MESSAGE = "This page failed, and the fault is ours. Nothing you entered is lost: undo, or try another page."


def report(error: Exception) -> bool:
    """Also `st.App`'s handler, for which True means that it is dealt with."""
    logging.getLogger(__name__).error("A page failed", exc_info=error)
    draw.text(markup.notice("error", _MESSAGE))
    return True


@contextmanager
def contained() -> Iterator[None]:
    """The rest of the page is still drawn."""
    try:
        yield
    except Exception as error:
        report(error)
