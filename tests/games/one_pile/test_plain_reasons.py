"""The proofs that a player can check: that they are true, and light just what they speak of."""

import ast
import re
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.card_names import card_name, rank_name
from aiar_desktop.engine.cards import DECK, RANK_LETTERS, RANKS
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach import PileCoach, crossings, endings, neighbours, plain
from aiar_desktop.games.one_pile.coach.census import Census
from aiar_desktop.games.one_pile.coach.words import LONGEST_STEP
from aiar_desktop.games.one_pile.position import PilePosition
from aiar_desktop.games.one_pile.rules import GOLF, WRAP, PileRules
from aiar_desktop.puzzles.catalogue import puzzle
from aiar_desktop.solver.choose import solver_for
from tests.support.boards import board, careless_game, moves, small_position

WRAPPING_GOLF = GOLF.with_variant(WRAP)
GAMES = [*(rules for rules in RULES.values() if isinstance(rules, PileRules)), WRAPPING_GOLF]
COACH = PileCoach()
ROW = re.compile(r"\b(?:10|[2-9AJQK])(?:-(?:10|[2-9AJQK]))*\b")


def nearly_won(rules, dice):
    """A run of cards laid out so that it wins, and then a few of them exchanged."""
    deck = dice.shuffled(DECK)
    run = [deck.pop()]
    for _ in range(6 + dice.below(18)):
        fitting = [each for each in deck if rules.fits(each.rank, run[-1].rank)]
        onward = [each for each in fitting if run[1:] and each.rank != run[-2].rank]
        if choices := onward if onward and dice.below(2) else fitting:
            run.append(choices[0])
            deck.remove(run[-1])
    for _ in range(dice.below(4)):
        one, other = dice.below(len(run)), dice.below(len(run))
        run[one], run[other] = run[other], run[one]
    columns = [[] for _ in range(min(rules.columns, len(run) // 3 + 1))]
    for card in reversed(run[1:]):
        dice.choice([each for each in columns if len(each) < rules.column_height]).append(card)
    return PilePosition(rules, tuple(map(tuple, columns)), run[0])


@cache
def small_positions():
    scattered = [small_position(rules, Dice("plain", n), 12) for rules in GAMES for n in range(120)]
    in_columns = [rules for rules in GAMES if not rules.covers]
    rare = [board("AS 2S / 3S 2H / 4S 5S 6S / TS 9S 8S / KS QS JS", "7S"), board("KD KH", "5S")]
    rare.append(board("3H / 3D / 3C", "2S", "4H", GOLF))
    runs = [nearly_won(rules, Dice(n)) for rules in in_columns for n in range(300)]
    return rare + scattered + runs


@cache
def explained():
    some = small_positions()[::3]
    return [(each, reason) for each in some if (reason := COACH.plain_reason(each))]


@cache
def wins(position):
    return position.is_won or any(wins(position.play(move)) for move in position.legal_moves)


def faults(position):
    return [*plain._faults(Census(position, position.top))] if position.top else []


def templates(phrase):
    inner = (each for each in phrase.values.values() if isinstance(each, Phrase))
    return {phrase.template}.union(*map(templates, inner))


def ranks_of(row):
    by_letter = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": 10}
    return tuple(by_letter[letter] for letter in row.split("-"))


def test_every_fault_is_found_only_where_no_order_wins():
    met = {name for _, why in explained() for step in why.steps for name in templates(step.text)}
    for position in small_positions():
        if found := faults(position):
            assert not wins(position)
            met.update(*(templates(each) for fault in found for each in fault.sentences))
    sources = (Path(each.__file__).read_bytes() for each in (neighbours, crossings, endings))
    calls = (node for source in sources for node in ast.walk(ast.parse(source)))
    written = {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Phrase"
    }
    assert sorted(written - met) == []


def test_a_reason_is_true_and_brief():
    assert sum(map(wins, small_positions())) > 400
    for position, reason in explained():
        assert not wins(position)
        assert len(reason.steps) <= plain.MOST_STEPS
        for step in reason.steps:
            assert len(str(step.text)) <= LONGEST_STEP
            assert str(step.text).count(".") in (1, 2)


def test_the_lines_listed_are_all_that_can_be_played_and_each_is_shown():
    listings = 0
    for position, reason in explained():
        if listing := re.search(
            r"can only go on with (.*?)\.( Then no)?", str(reason.steps[0].text)
        ):
            listings += 1
            alone = {(card.rank,) for card in DECK if str(card_name(card)) in listing[1]}
            alone |= {(rank,) for rank in RANKS if f"any {rank_name(rank)}" in listing[1]}
            lines = {*map(ranks_of, ROW.findall(listing[1])), *alone}
            ended, used = set(), {position.top}
            waiting = [(position, ())]
            while waiting:
                here, line = waiting.pop()
                if line in lines:
                    ended.add(line)
                    assert here.is_dead_end or not listing[2]
                    continue
                assert any(each[: len(line)] == line for each in lines)
                used.update(here.legal_moves)
                waiting += [(here.play(card), (*line, card.rank)) for card in here.legal_moves]
            assert ended == lines
            assert set(reason.steps[0].cards) <= used
            supposed = {
                tuple(card.rank for card in step.supposed or step.run) for step in reason.steps
            }
            assert supposed - {()} == lines
    assert listings > 30


def assert_lights_what_it_names(position, step):
    """On the table that the step supposes."""
    position, lit = position.replay(step.supposed), set(step.cards)
    text = re.sub(r"Suppose you play .*?\.", "", str(step.text))
    assert lit <= {*position.table_cards, position.top}, text
    text = text.strip()
    assert position.top in lit or "just played" not in text
    assert position.is_dead_end or not (step.supposed and "is free to go on" in text)
    named = {card for card in DECK if str(card_name(card)) in text}
    assert named <= lit, text
    for card in named:
        text = text.replace(str(card_name(card)), "")
    ranks = {rank for rank in RANKS if re.search(rf"\b{rank_name(rank)}(s|es)?\b", text)}
    for low, high in re.findall(r"from (\w+) up to (\w+)", text):
        low, high = (next(r for r in RANKS if str(rank_name(r)) == each) for each in (low, high))
        ranks |= {rank for rank in RANKS if (rank - low) % 13 <= (high - low) % 13}
    in_lines = {rank for row in ROW.findall(text) for rank in ranks_of(row)}
    if text and not re.search(
        r"can follow|Only \d are left|[Tt]h[eo]se|them|lies under a|one end|it covers an", text
    ):
        assert {card.rank for card in lit - named} <= ranks | in_lines, text
    if "just played" not in text:
        there = position.free_cards if "go on with" in text else position.table_cards
        spoken_of = {card for card in there if card.rank in ranks}
        assert spoken_of - lit <= hidden(position), text


def hidden(position):
    return {card for pile in position.piles() for card in pile.cards[: pile.face_down]}


def test_a_step_lights_the_cards_that_it_speaks_of_and_none_that_is_face_down():
    for position, reason in explained():
        assert hidden(position).isdisjoint(reason.cards)
        for step in reason.steps:
            assert step.cards or str(step.text).startswith("No ")
            assert_lights_what_it_names(position, step)


def test_so_does_a_hint():
    for position in small_positions()[::12]:
        solver = solver_for(position)
        for step in COACH.why_good(position, solver.solve(position), solver):
            assert hidden(position).isdisjoint(step.cards)
            assert_lights_what_it_names(position, step)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name + rules.variant)
def test_there_is_a_reason_at_every_dead_end(rules):
    for number in range(1, 10):
        end = careless_game(shuffled_deal(rules, number), number).position
        assert end.is_won or COACH.plain_reason(end)


def test_a_king_leads_to_an_ace_only_where_the_rules_say_so():
    assert COACH.plain_reason(board("2S AS / KH", "QS", rules=GOLF))
    assert not COACH.plain_reason(board("2S AS / KH", "QS", rules=WRAPPING_GOLF))


@pytest.mark.parametrize(
    ("position", "steps"),
    [
        (
            board("9S AD / KH / QC / JD / TC / TH / 9D / JH / QS", "8S"),
            [
                (
                    "Just one King or Two is left for the Ace of Diamonds. "
                    "Nothing could follow the Ace of Diamonds then, so those two must come last.",
                    "KH AD",
                ),
                (
                    "But the Ace of Diamonds cannot wait until then: it covers the Nine of Spades.",
                    "9S AD",
                ),
            ],
        ),
        (
            board("AS 3H 2D / 6C / 7H", "5S"),
            [
                (
                    "The Two of Diamonds can never be played: "
                    "it covers every Ace or Three that is left.",
                    "2D AS 3H",
                )
            ],
        ),
        (
            board("KD KH / 4S", "5S", rules=GOLF),
            [("The Kings are stranded: no Queen is left.", "KD KH")],
        ),
        (
            board("3H / 3D / 4S / 3C", "2S"),
            [
                (
                    "You have 3 Threes left, and each must come straight after its own "
                    "Two or Four.",
                    "3H 3D 3C 4S 2S",
                ),
                ("But there are too few of those: only 2, counting the Two just played.", "4S 2S"),
            ],
        ),
        (
            board("8D / 9H / 3S", "2S"),
            [
                (
                    "No Ace or Four is left on the table. "
                    "So nothing links the Three of Spades to the other cards.",
                    "3S",
                )
            ],
        ),
        (board("3H 5D / 4S / 6C", "2S"), [("No free card fits.", "")]),
    ],
)
def test_reasons_are_given_in_a_players_words(position, steps):
    said = [(str(step.text), step.cards) for step in COACH.plain_reason(position).steps]
    assert said == [(text, moves(cards)) for text, cards in steps]


def test_a_reason_looks_through_a_forced_draw():
    before = daily_deal(GOLF, date(2026, 12, 30)).replay(moves("draw 3D 2H AH 2S 3C"))
    assert not COACH.plain_reason(before)
    [step] = COACH.plain_reason(before.replay(moves("2D"))).steps
    assert step.cards == moves("AC 2D 2C")
    assert str(step.text).startswith("The Ace of Clubs is not free to go on the Two just played.")


def test_a_step_about_another_table_holds_the_moves_that_lead_to_it():
    steps = COACH.plain_reason(puzzle(863).position.replay(moves("9D"))).steps
    [step] = (each for each in steps if "No Six or Ten is left" in str(each.text))
    assert step.supposed == moves("TS")
