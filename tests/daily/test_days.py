import json
import time
from datetime import UTC, date, datetime
from itertools import pairwise

import pytest

from aiar_desktop import read_board, solve
from aiar_desktop.cli.main import main
from aiar_desktop.daily import days
from aiar_desktop.daily.results import Result, checked_name
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF
from aiar_desktop.replays.replay import Replay
from tests.support.boards import moves

# A promise to players and servers alike: these never change.
FIRST_CARDS = [
    ("all-in-a-row", "2026-12-25", "AC JS 3D QS KC 3H 5D 8H"),
    ("golf", "2026-12-25", "2H 6C 2D 6H 4H 9H AD 9C"),
    ("golf", "2028-02-29", "TS 8D 8S 4D QD 4S 2S 4H"),
    ("black-hole", "2026-12-25", "QS 5H 4C 6S KS 5S AC 9S"),
    ("tri-peaks", "2026-12-25", "8S 9S 6H QC 5S 6D TS 4C"),
    ("tri-peaks", "2030-02-28", "JD KH 8H JH KC 5D 6C QD"),
    ("all-in-a-row", "2027-01-11", "9D TD QC 2C QS 8D TH 9H"),
    ("all-in-a-row", "2027-01-17", "9C AH 7S 8D 6D 2C AS 4H"),
    ("all-in-a-row", "2028-03-02", "7D 4C 6C 9H 3D 5D TS 3C"),
    ("black-hole", "2027-01-13", "5H 5S TC 3D AD JD 5C TH"),
    ("black-hole", "2027-01-15", "8D 2S 3D 3C 8S KS 6S JH"),
    ("black-hole", "2028-03-04", "KS JC 6C 2D 5D 5S 6S 8H"),
    ("accordion", "2027-01-12", "TH 3H 4S 3C 6H 3S KH JD"),
    ("accordion", "2027-01-14", "QC JS 8C 9D JH 7H 8H AD"),
    ("accordion", "2027-01-16", "TC KD 5H 2S 8H 3D AH 4S"),
    ("heart-to-heart", "2027-01-11", "8S 5C 9D 9C AH QC 4D 9H"),
    ("heart-to-heart", "2027-01-15", "4D 3S AS JS JC 4C 9H QC"),
    ("heart-to-heart", "2027-01-17", "KD 3D 8C TH 8H AC AH 2S"),
]


@pytest.mark.parametrize(("game", "day", "cards"), FIRST_CARDS)
def test_a_date_means_the_same_winnable_deal_for_ever(game, day, cards, capsys):
    assert main(["deal", "--game", game, "--daily", day, "--json"]) == 0
    deal = read_board(json.loads(capsys.readouterr().out)["board"])
    assert deal.cards[:8] == moves(cards)
    assert deal.replay(solve(deal).moves).is_won


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_week_rises_where_every_card_can_be_known(rules):
    levels = [days.level_of(rules, date(2027, 1, day)) for day in range(10, 19)]
    rising = ["random", *["easy"] * 3, *["medium"] * 2, *["hard"] * 2, "easy"]
    assert levels == (["random"] * 9 if rules.hides_cards else rising)


def test_no_deal_comes_again_in_disguise_within_twenty_weeks():
    def shape(deal):
        steps = (
            [min((b.rank - a.rank) % 13, (a.rank - b.rank) % 13) for a, b in pairwise(column)]
            for column in deal.columns
        )
        return str(sorted(steps))

    dates = [days.FIRST_RISING_WEEK + day * days.ONE_DAY for day in range(7 * 20)]
    assert len({shape(days.daily_deal(ALL_IN_A_ROW, day)) for day in dates}) == len(dates)


# From the last release that dealt a shuffle on every date.
LAST_SHUFFLE = "all-in-a-row-replay-aah6zpxjzqavzrqal333tym4cgzmfuvf2e"
OLDER_DEAL = "all-in-a-row-replay-aahrao64fia4jf66rw4fu5hadgzmfuynse"


def test_a_code_keeps_the_deal_on_which_it_was_played():
    assert Replay.find_in(LAST_SHUFFLE).source == date(2027, 1, 10)
    older = Replay.find_in(OLDER_DEAL)
    assert older.game.start.cards[:4] == moves("8C JD QS 5C")
    assert older.game.position.is_won
    stored = older._replace(source=date(2028, 2, 29))
    assert Replay.find_in(stored.code).game == older.game


def test_an_older_app_is_told_to_upgrade_and_a_wrong_game_is_not():
    day, played = date(2028, 2, 29), [str(move) for move in Replay.find_in(OLDER_DEAL).game.moves]
    with pytest.raises(ValueError, match="upgrade the app"):
        Result.checked(ALL_IN_A_ROW, day, played, 60, False)
    with pytest.raises(ValueError, match="move"):
        Result.checked(ALL_IN_A_ROW, day, played[::-1], 60, False)


@pytest.fixture
def almost_midnight(monkeypatch):
    moment = datetime(2026, 12, 25, 23, 59, 30, tzinfo=UTC).timestamp()
    monkeypatch.setattr(time, "time", lambda: moment)


def test_only_today_and_yesterday_take_results(almost_midnight):
    assert [days.takes_results(date(2026, 12, day)) for day in (23, 24, 26, 27)] == [0, 1, 1, 0]
    assert days.seconds_to_next_deal() == 30


@pytest.mark.parametrize(("played", "streak"), [((25, 24, 22), 2), ((24, 23, 22), 3), ((23,), 0)])
def test_a_streak_survives_until_the_day_is_over(almost_midnight, played, streak):
    assert days.streak({date(2026, 12, day) for day in played}) == streak


def test_results_rank_by_score_then_time_with_the_hinted_last():
    best_first = [
        (51, 900_000, False),
        (30, 5000, False),
        (30, 5001, False),
        (0, 10**8, False),
        (52, 0, True),
    ]
    standings = [Result((), *each).standing for each in best_first]
    assert standings == sorted(set(standings))


def test_the_score_comes_from_the_replay():
    day = date(2026, 12, 25)
    best = solve(days.daily_deal(GOLF, day))
    assert (
        Result.checked(GOLF, day, [str(move).lower() for move in best.moves], 60, False).score
        == best.score
    )


@pytest.mark.parametrize(
    "name", ["Zoë", "日本", "x" * 24, "e\u0301" * 24, "<b>Ann</b>", "می\u200cشود", "हिन्दी"]
)
def test_names_may_be_in_any_script(name):
    assert checked_name(f" {name} ") == checked_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "x" * 25,
        "a\nb",
        "a\0",
        "\u202eabc",
        "\u200d",
        "\u3164",
        "\ud800",
        "a" + "\u0301" * 200,
    ],
    ids=ascii,
)
def test_other_names_are_refused(name):
    with pytest.raises(ValueError, match="a name"):
        checked_name(name)
