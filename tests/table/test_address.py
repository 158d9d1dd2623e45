"""The link that a GM on localhost is given. Tests listen only on loopback, so the settings are faked."""

import pytest

from survival_core.ui.frame import live


@pytest.mark.parametrize(
    ("site", "listening", "wanted"),
    [
        (
            "http://localhost:8501/",
            "127.0.0.1",
            ("http://localhost:8501/", ".venv/bin/survival-odds --hosted"),
        ),
        ("http://localhost:8501/odds/", "0.0.0.0", ("http://192.168.1.20:8501/odds/", "")),
        ("http://[::1]:8501/", "::", ("http://192.168.1.20:8501/", "")),
        ("https://odds.example/", "127.0.0.1", ("https://odds.example/", "")),
    ],
)
def test_the_players_link_is_one_that_phones_can_reach(monkeypatch, site, listening, wanted):
    monkeypatch.setattr(live.st, "get_option", {"server.port": 8501, "server.address": listening}.get)
    monkeypatch.setattr(live.net_util, "get_internal_ip", lambda: "192.168.1.20")
    assert live.for_phones(site) == wanted
