"""What only a search shows, and what is said of a hint, against a search too plain to be wrong."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.cards import DRAW
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach, reach
from aiar_desktop.games.one_pile.coach.blocking import blocking_cards, counts_lose
from aiar_desktop.games.one_pile.coach.by_search import found_by_search
from aiar_desktop.games.one_pile.coach.hints import why_good
from aiar_desktop.games.one_pile.coach.lines import furthest_line
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.solver.choose import solver_for
from tests.support.boards import board, exhaustive, moves, small_position

GAMES = [rules for rules in RULES.values() if isinstance(rules, PileRules)]
POSITIONS = [small_position(rules, Dice("reasons", n), 13) for rules in GAMES for n in range(400)]
CHAINS = [each for each in POSITIONS if each.rules.is_one_chain and each.top]


def reachable(position):
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        new = set(map(here.play, here.legal_moves)) - seen
        seen |= new
        waiting += new
    return seen


@cache
def wins_if_free_but_for(position, columns=()):
    """With every card free, except that these lie on one another, the front card last."""

    @cache
    def wins(top, left):
        covered = {
            card for col in columns for at, card in enumerate(col) if left & set(col[at + 1 :])
        }
        fitting = (card for card in left - covered if position.rules.fits(card.rank, top))
        return not left or any(wins(card.rank, left - {card}) for card in fitting)

    return wins(position.top.rank, frozenset(position.table_cards))


def test_a_search_claims_only_what_is_true_and_says_that_it_is_a_search():
    kinds = set()
    for position in POSITIONS:
        why, (step,), *_ = found_by_search(position)
        kinds.add(why)
        assert why is Why.NO_ORDER or not exhaustive(position)[0]
        assert str(step.text).startswith("A search shows")
        if why is Why.RUNS_OUT:
            left = min(each.cards_left + len(each.stock) for each in reachable(position))
            assert position.cards_left + len(position.stock) - left <= 4
    assert kinds >= {Why.RUNS_OUT, Why.COUNTS, Why.NEVER_FREE, Why.BLOCKED, Why.RIVALS}


def test_a_claim_that_takes_a_search_is_short_but_not_checkable():
    position = board("3D 5S / 4C 2S", "KS", "7H QH KH JH 9H", RULES["golf"])
    reason = PileCoach().why_lost(position)
    assert (reason.kind, reason.short, reason.checkable) == (Why.NEVER_FREE, True, False)


def test_every_kind_that_a_player_may_have_stored_has_a_name():
    released = "stranded buried outnumbered split runs-out counts never-free blocked rivals"
    assert {*released.split(), "too-costly", "no-order", *Why} <= set(PileCoach.kinds)


def test_a_card_is_said_to_be_out_of_reach_exactly_when_no_line_plays_it():
    said = Counter()
    for position in POSITIONS:
        later = reachable(position)
        stuck = set.intersection(*(set(each.table_cards) for each in later))
        card, rivals = reach.reach_of(position, carry_on)
        assert card in stuck if stuck else not card
        pairs = [pair for pair in combinations(position.table_cards, 2) if not stuck]
        apart = [{*two} for two in pairs if all({*two} & {*each.table_cards} for each in later)]
        assert {*rivals} in apart if apart else not rivals
        said.update(stuck=bool(card), rivals=bool(rivals))
    assert min(said.values()) > 5


def test_nothing_is_claimed_of_a_card_when_there_are_too_many_positions(monkeypatch):
    position = board("KD QS / 6S / 7H / 8D", "5S")
    assert reach.reach_of(position, carry_on).never_played == moves("QS")[0]
    monkeypatch.setattr(reach, "MOST_POSITIONS", 2)
    assert reach.reach_of(position, carry_on) == (None, ())


def test_the_counts_and_the_blamed_cards_lose_even_with_the_others_free():
    blamed = Counter()
    for position in CHAINS:
        assert counts_lose(position) != wins_if_free_but_for(position)
        if not counts_lose(position) and (found := blocking_cards(position, carry_on)):
            columns = tuple(column[::-1] for column in found)
            blamed[len(columns)] += 1
            assert not wins_if_free_but_for(position, columns)
            for column in columns:
                real = position.columns[position.column_of(column[0])]
                assert [card for card in real if card in column] == list(column)
    assert blamed[1] > 20
    assert blamed[2] > 5


def test_a_line_is_called_the_longest_only_when_it_is(monkeypatch):
    monkeypatch.setattr("aiar_desktop.games.one_pile.coach.lines._WIDTHS", (1,))
    proved = Counter()
    for position in POSITIONS[::2]:
        line = furthest_line(position, solver_for(position))
        proved[line.proved] += 1
        assert position.replay(line.moves).table_cards == line.stuck
        assert not line.proved or len(line.stuck) == min(p.cards_left for p in reachable(position))
    assert min(proved[True], proved[False]) > 10


def test_a_hint_is_called_the_only_move_exactly_when_it_is():
    for position in POSITIONS[::2]:
        solver = solver_for(position)
        if (solution := solver.solve(position)).winnable and len(position.legal_moves) > 1:
            winning = sum(exhaustive(position.play(move))[0] for move in position.legal_moves)
            said = [str(each.text) for each in why_good(position, solution, solver)]
            assert ("It is the only move that wins." in said) == (winning == 1)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (
            board("9S 8D / 7H / 6S", "5S"),
            "It starts a straight run of 4 cards, to the Nine of Spades.",
        ),
        (board("7H 6S", "5S"), "It frees the Seven of Hearts, which can follow it."),
        (
            board("5H 6S / 4D / 3C / 2D", "5S"),
            "the Four of Diamonds",
        ),
        (
            board("5H 6S / 4D / 3C", "5S"),
            "It is the only move that wins.",
        ),
        (board("8D / 7H / 6S", "5S", "2C", RULES["golf"]), "It starts a run of 3 cards."),
    ],
)
def test_a_hint_says_what_is_good_about_its_card(position, words):
    solver = solver_for(position)
    solution = solver.solve(position)
    assert solution.moves[0] is not DRAW
    assert words in " ".join(str(each.text) for each in why_good(position, solution, solver))


def test_a_hint_gives_the_plainest_reason():
    start = deal("all-in-a-row", 7, level="hard")
    position = start.replay(moves("AD 2D 3C 4C 5H 6D 7S 8C 9C TD JS"))
    said = why_good(position, solve(position), solver_for(position))
    assert [(str(each.text), each.cards) for each in said] == [
        (
            "From the Ten of Hearts, play can only go on with 9. Then no free card fits.",
            moves("TH 9D"),
        )
    ]
