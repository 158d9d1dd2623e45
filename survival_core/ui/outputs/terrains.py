"""A colour for each terrain. It is always mixed with the page's own, so that it suits both themes."""

UNKNOWN = ""
_COLOURS = {
    "arctic": "#4fc3f7",
    "tundra": "#80b8c4",
    "desert": "#f2a93b",
    "arid": "#f2a93b",
    "plains": "#e3cf45",
    "foothills": "#aab83a",
    "forest": "#43b35a",
    "dense_vegetation": "#7ac231",
    "jungle": "#00a884",
    "swamp": "#8a8a4a",
    "mountains": "#7a88cf",
    "high_mountains": "#7a88cf",
    "small_settlement": "#cf8f6b",
    "small_city": "#b58a9c",
    "large_city": "#8e8ea3",
    UNKNOWN: "#a0a0a0",
}
_ADDED = "#c77dd1"


def colour(terrain: str) -> str:
    return _COLOURS.get(terrain, _ADDED)
