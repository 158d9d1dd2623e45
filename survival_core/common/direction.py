"""Keeps a right-to-left name from reordering the words and numbers around it."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff\u200f"
_RUN = re.compile(f"[{_LETTERS}]+(?:(?:[ \u200c\u200d]+|[-'\"\u2019./])[{_LETTERS}]+)*")
_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """Our own words all run left to right, so any others are a user's. Their own controls are dropped."""
    return text if text.isascii() else _RUN.sub("\u2068\\g<0>\u2069", _CONTROLS.sub("", text))
