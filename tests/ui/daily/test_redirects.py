import pytest

from aiar_desktop.model import leaderboard_client
from tests.ui.daily.test_daily import begin, odd_server, posts, sends_nothing


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_only_a_permanent_redirect_stops_the_retries(launch, monkeypatch, status):
    monkeypatch.setattr(leaderboard_client, "FIRST_RETRY_MS", 20)
    with odd_server(status, b"", [("Location", "/elsewhere")]) as (url, seen):
        player = launch(server=url, name="Tester")
        told = []
        player.desktop.session.leaderboard.refused.connect(told.append)
        begin(player)
        player.win()
        player.wait_until(lambda: f"leads on to {url}/elsewhere" in player.message)
        if status in (302, 307):
            player.wait_until(lambda: posts(seen) >= 3)
        else:
            assert sends_nothing(player)
            assert posts(seen) == 1
        assert len(told) == 1
