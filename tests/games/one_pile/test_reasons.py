"""Hints, rules of thumb and the furthest line, against a search too plain to be wrong."""

import re
from collections import Counter
from itertools import pairwise, permutations

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach, hints, rules_of_thumb
from aiar_desktop.games.one_pile.coach.furthest import furthest_line
from aiar_desktop.games.one_pile.coach.hints import why_good
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.coach.words import LONGEST_STEP
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.solver.choose import solver_for
from tests.support.boards import board, careless_game, exhaustive, moves, small_position

GAMES = [rules for rules in RULES.values() if isinstance(rules, PileRules)]
POSITIONS = [small_position(rules, Dice("reasons", n), 13) for rules in GAMES for n in range(400)]
CHAINS = [each for each in POSITIONS if each.rules.is_one_chain]
COACH = PileCoach()


def reachable(position):
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        new = set(map(here.play, here.legal_moves)) - seen
        seen |= new
        waiting += new
    return seen


def test_every_kind_that_a_player_may_have_stored_has_a_name():
    released = "stranded buried outnumbered split runs-out counts never-free blocked rivals"
    assert {*released.split(), "too-costly", "no-order", *Why} <= set(PileCoach.kinds)


def test_a_line_is_called_the_longest_only_when_it_is(monkeypatch):
    monkeypatch.setattr("aiar_desktop.games.one_pile.coach.furthest._WIDTHS", (1,))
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


def words(remarks):
    return " ".join(str(each.text) for each in remarks)


def test_a_hint_wins_with_the_move_that_the_rules_favour_and_its_run_is_the_next_hints():
    changed = runs = 0
    for position in CHAINS:
        solver = solver_for(position)
        hint = COACH.hint(position, solver)
        assert hint.wins == exhaustive(position)[0]
        if hint.wins:
            assert position.replay(hint.moves).is_won
            winning = [move for move in position.legal_moves if exhaustive(position.play(move))[0]]
            points = [rules_of_thumb.points(position, move) for move in winning]
            assert rules_of_thumb.points(position, hint.moves[0]) == max(points)
            changed += hint.moves[0] != solve(position).moves[0]
            last = why_good(position, hint, solver)[-1]
            assert exhaustive(position.replay(last.run))[0]
            if "starts the run" in str(last.text):
                runs += 1
                for played, move in enumerate(last.run):
                    assert COACH.hint(position.replay(last.run[:played]), solver).moves[0] == move
    assert min(changed, runs) > 10


def test_at_a_real_choice_a_hint_gives_a_reason_that_shows_cards_or_names_the_draw():
    choices = 0
    for position in POSITIONS[::2]:
        solver = solver_for(position)
        if {solver.finds_win(position.play(move)) for move in position.legal_moves} == {
            True,
            False,
        }:
            choices += 1
            said = why_good(position, COACH.hint(position, solver), solver)
            assert any(each.cards or each.run for each in said) or "drawing now" in words(said)
    assert choices > 50


def test_a_rule_of_thumb_names_a_winning_move_and_is_only_a_close_call_against_the_favourite():
    kinds, close = set(), 0
    for position in CHAINS:
        solver = solver_for(position)
        for move in position.legal_moves:
            if rule := COACH.rule_of_thumb(position, move, solver):
                kinds.add(rule.kind)
                assert exhaustive(position.play(rule.better))[0]
                text = str(rule.remark.text)
                ours, theirs = (rules_of_thumb.points(position, m) for m in (rule.better, move))
                close += text.startswith("A close call")
                assert ours > theirs or not text.startswith("Rule of thumb: ")
                assert text.startswith("That was bad luck") == (rule.kind == Why.NO_ORDER)
                assert rule.better in rule.remark.cards
    assert kinds == {Why.DIG, Why.EVEN, Why.NARROW, Why.OPENING, Why.NO_ORDER}
    assert close


def straight_on(position, way):
    onward = (card for card in position.legal_moves if (card.rank - position.top.rank) % 13 == way)
    return 1 + max((straight_on(position.play(card), way) for card in onward), default=0)


def counted(position, card, text):
    """What a rule's sentence counts for this card."""
    after, ranks = position.play(card), [each.rank for each in position.table_cards]
    if "going only" in text:
        return min(13, max(straight_on(after, 1), straight_on(after, 12)))
    if "runs of two" in text:
        return sum(len(after.play(move).legal_moves) for move in after.legal_moves)
    if "can follow" in text:
        return len(after.legal_moves)
    if "covers" in text:
        return len(after.columns[position.column_of(card)])
    if "left to lead" in text:
        beyond = (2 * card.rank - position.top.rank - 1) % 13 + 1
        beneath = [each.rank for each in after.columns[position.column_of(card)]]
        return ranks.count(beyond) - beneath.count(beyond)
    return ranks.count(card.rank)


def burial(position, rank, in_all):
    """How many of its cards are covered, or else how deep the nearest lies."""
    depths = [at for c in position.columns for at, card in enumerate(c[::-1]) if card.rank == rank]
    return sum(map(bool, depths)) if in_all else min(depths)


def test_what_a_rule_says_is_true_of_the_better_card_and_not_of_the_other():
    games = [careless_game(deal("all-in-a-row", number), number) for number in range(1, 13)]
    said = set()
    for position in (*CHAINS, *(each for game in games for each in game.positions)):
        under = {c[-1]: {card.rank for card in c[:-1]} for c in position.columns if c}
        for better, other in permutations(position.legal_moves, 2):
            if not (rule := rules_of_thumb.preferring(position, better, other)):
                continue
            text = str(rule.remark.text)
            said.add(rule.remark.text.values["other"].template)
            assert str(card_name(better)) in text
            assert len(text) <= LONGEST_STEP + len("Rule of thumb: ")
            figures = [*map(int, re.findall(r"\d+", text))]
            if "digs toward" in text:
                fact = text.split(". ")[1].replace(str(card_name(better)), "")
                [rank] = (r for r in under[better] - under[other] if str(rank_name(r)) in fact)
                cards = {card for card in position.table_cards if card.rank == rank}
                assert set(rule.remark.cards) == {better, *cards}
                ours, *theirs = (
                    burial(position, each, "still covered" in text)
                    for each in (rank, *under[other])
                )
                assert ours > max(theirs, default=0)
                assert figures == [ours] or (not figures and not any(theirs))
            elif "together" in text:
                upper, lower, _ = rule.remark.cards
                assert (lower, upper) in pairwise(position.columns[position.column_of(other)])
                assert position.rules.fits(lower.rank, upper.rank)
            elif figures:
                assert figures == [counted(position, card, text) for card in (better, other)]
                if rule.contrast:
                    runs = rule.remark.run, rule.contrast.run
                    assert ("only up" in text) == ((runs[0][1].rank - better.rank) % 13 == 1)
                    assert ("13 or more" in text) == (len(runs[0]) == 13)
                    stoppers = set(rule.contrast.cards) - set(runs[1])
                    assert stoppers.isdisjoint(position.replay(runs[1]).free_cards)
                    assert [(run[0], len(run)) for run in runs] == [
                        *zip((better, other), figures, strict=True)
                    ]
                assert (
                    figures[0] < figures[1] if "left to lead" in text else figures[0] > figures[1]
                )
            else:
                assert (bool(under[better]), under[other]) == (True, set())
    assert len(said) == 10


def test_a_hint_does_not_wait_for_a_favoured_move_that_is_slow_to_prove(monkeypatch):
    monkeypatch.setattr(hints, "_PATIENCE", 0)
    start = deal("all-in-a-row", 1, level="medium")
    assert solve(start).moves[0] != rules_of_thumb.ranked(start)[0]
    assert COACH.hint(start, solver_for(start)) == solve(start)


def test_in_a_scored_game_a_hint_says_what_the_other_move_would_cost():
    position = board("5H", "4S", "6D 9D", RULES["golf"])
    said = words(why_good(position, solve(position), solver_for(position)))
    assert said == "As the hidden cards lie, drawing now would score 1 less."


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (board("9S 8D / 7H / 6S", "5S"), "It starts the run 6-7-8-9."),
        (board("5H 6S / 4D / 3C", "5S"), "It is the only move that wins."),
        (board("8D / 7H / 6S", "5S", "2C", RULES["golf"]), "It starts the run 6-7-8."),
    ],
)
def test_a_hint_says_what_is_good_about_its_card(position, text):
    solver = solver_for(position)
    assert text in words(why_good(position, solver.solve(position), solver))


def test_a_hint_supposes_the_move_that_it_warns_of():
    position = board("6D 7H / 5H / 4C", "6S")
    solver = solver_for(position)
    warning = why_good(position, solver.solve(position), solver)[-1]
    assert str(warning.text).startswith("After the Five of Hearts")
    assert warning.supposed == moves("5H")
