"""Which saved campaign a page shows, and which version of it. The address holds both, beside the link."""

import re
import secrets
import time
from typing import NamedTuple

PARAMETER = "c"


class Version(NamedTuple):
    campaign: str
    """Its lasting id."""
    at: int = 0
    """When it was edited, in milliseconds since 1970. 0 for a campaign that has only been looked at."""

    def __str__(self) -> str:
        return f"{self.campaign}.{self.at}"

    @staticmethod
    def new() -> "Version":
        return Version(secrets.token_hex(6))

    @staticmethod
    def read(text: str | None) -> "Version | None":
        """None for a damaged one too: the scenario is whole without it."""
        parts = re.fullmatch(r"([0-9a-z]{1,20})\.([0-9]{1,15})", text or "")
        return Version(parts[1], int(parts[2])) if parts else None

    def edited(self) -> "Version":
        """Always later than this one, whatever the clock says."""
        return Version(self.campaign, max(self.at + 1, time.time_ns() // 10**6))
