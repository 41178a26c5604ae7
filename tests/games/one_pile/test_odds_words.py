"""The fair hint's reasons in Golf and Tri Peaks."""

from dataclasses import replace
from itertools import permutations

import pytest

from aiar_desktop import DRAW
from aiar_desktop.engine.deals import shuffled_deal
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.odds import PileOdds
from aiar_desktop.games.one_pile.rules import GOLF, TRI_PEAKS
from aiar_desktop.odds.answers import Prospect
from aiar_desktop.odds.choose import estimate_on
from aiar_desktop.odds.review import why_better
from tests.support.boards import board, careless_game, moves


@pytest.mark.parametrize(
    ("columns", "top", "stock", "reason", "lit", "run"),
    [
        ("9S", "4C", "5H", "Draw. No card fits.", "", ""),
        ("6H 5S", "4C", "KH", "Play the Five of Spades. That clears the table.", "5S", "5S 6H"),
        ("KD 5S", "4C", "", "Play the Five of Spades. It is the only move.", "5S", ""),
        ("KD 7C 6H 5S / 3D", "4C", "", "It starts a run of 3 cards.", "5S", "5S 6H 7C"),
        ("KD 5S", "4C", "9H TH", "A draw would strand it, with nothing to play it on.", "5S", ""),
        (
            "7S / TD 9D 8D QC",
            "6C",
            "KH 6H 6D 9S",
            "Draw. Keep the Seven of Spades to play the Eight of Diamonds on later.",
            "7S 8D",
            "",
        ),
    ],
)
def test_the_reason_tells_of_the_cards_in_view(columns, top, stock, reason, lit, run):
    found = estimate_on(Seen.at(board(columns, top, stock, GOLF))).reason
    assert str(found.text).endswith(reason)
    assert (found.cards, found.run) == (moves(lit), moves(run))


def test_a_stranded_card_is_named_even_a_forced_move_away():
    """The Daily Challenge of 2026-12-30, after draw 3D 2H AH 2S 3C."""
    columns = (
        "9C 9S 9D / KD 3S JC 2D / KS QS TH 5C / 2C 6D 7C AC 5D / 8S 7H KC KH / 5H 3H 9H TS 8D / "
        "4S QD 7S TD 6H"
    )
    position = board(columns, "3C", "5S QC QH 4D 8H 4C TC JS 6C AD AS JD 6S 7D 8C", GOLF)
    strands = "would strand the Ace of Clubs, which covers the last Two."
    found = estimate_on(Seen.at(position)).reason
    assert str(found.text) == f"Draw. The Two of Diamonds {strands}"
    assert found.cards == moves("2D AC 2C")
    earlier = board(columns.replace("2D", "2D 3C"), "4H", "5S QC 4D", GOLF)
    found = reason_for((), *moves("3C"), earlier)
    assert str(found.text) == f"Draw. The run from the Three of Clubs {strands}"


def reason_for(run, rival, position):
    """As if the odds preferred that run, or a draw if it is empty."""
    best = run[0] if run else DRAW
    figures = {best: Prospect(1, 0), rival: Prospect(0, 0)}
    return why_better(position, rival, PileOdds(best, figures, (), {best: frozenset(run)}))


class Facts:
    """What each sentence claims of a move, worked out by the engine alone."""

    def __init__(self, position, move):
        self.position, self.move, self.after = position, move, position.play(move)
        self.unseen = Seen.at(position).unseen
        self.runs = [()] if move is DRAW else [*self.runs_from((move,))]

    def runs_from(self, run):
        yield run
        for card in sorted(set(self.position.replay(run).legal_moves) - {DRAW} - self.unseen):
            yield from self.runs_from((*run, card))

    def fitting(self, card, cards):
        return [each for each in cards if self.position.rules.fits(each.rank, card.rank)]

    def leads(self, *cards):
        return sum(len(self.fitting(card, self.unseen)) for card in cards)

    def turns(self, run):
        return len(self.unseen.intersection(self.position.replay(run).free_cards))

    def freed(self):
        return set(self.after.free_cards) - set(self.position.free_cards) - self.unseen

    def blocked(self):
        if self.move is DRAW:
            return 0
        at = self.position.column_of(self.move)
        return len(self.after.columns[at]) + sum(at in each for each in self.position.rules.covers)

    def bases(self, run, card):
        end = self.position.replay(run)
        column = end.columns[end.column_of(card)]
        at_once = [end.top] if run and end.is_legal(card) else []
        others = set(end.table_cards) - set(column[: column.index(card)])
        return self.fitting(card, {*others, *self.unseen, *at_once})

    def strands(self, run, cards):
        left = set(cards) - set(run)
        return len({base for card in left for base in self.bases(run, card)}) < len(left)


def claims(ours, theirs, run, reason, n):
    """For some words of each sentence: whether it holds of the move advised, and of the other."""
    last, rival = reason.cards[-1], theirs.move
    line = max(
        (each for each in theirs.runs if set(each) <= set(reason.cards)), key=len, default=()
    )
    ranks = [[each for each in reason.cards if each.rank == card.rank] for card in reason.cards]
    spared = (cards for cards in ranks if not ours.strands(run, cards))
    strands = any(theirs.strands(line[:at], cards) for cards in spared for at in range(1, 9))

    def of_both(claim):
        return lambda: (claim(ours), claim(theirs))

    return {
        "would strand": lambda: (True, not strands),
        "too few cards": lambda: (True, not strands),
        "starts a run": lambda: (len(run) == n, max(map(len, theirs.runs)) >= n),
        "turns up a card": of_both(lambda it: it.turns(it.runs[0]) >= 1),
        "turns up two": of_both(lambda it: it.turns(it.runs[0]) == 2),
        "turns up more": of_both(lambda it: max(map(it.turns, it.runs)) >= ours.turns(run) > 0),
        "another chance": of_both(lambda it: it.move is not DRAW and not it.leads(it.move)),
        "frees": of_both(lambda it: last in it.freed() and n in (None, it.leads(last))),
        "helps to uncover": of_both(Facts.blocked),
        "needs it": lambda: (not ours.fitting(last, {*ours.after.table_cards} - ours.unseen), 0),
        "wait behind": lambda: (last == rival, theirs.blocked() >= ours.blocked()),
        "can wait": lambda: (
            rival not in run and ours.leads(rival) == n,
            ours.leads(*run[:1]) >= n,
        ),
        "Keep": lambda: (
            rival not in run and rival in ours.bases(run, last),
            (rival, last) in theirs.runs,
        ),
    }


def test_a_reason_is_true_of_the_move_advised_and_untrue_of_the_other():
    met = set()
    for position in positions():
        facts = [Facts(position, move) for move in position.legal_moves]
        for ours, theirs in permutations(facts, 2):
            advised = max(ours.runs, key=lambda each: (ours.turns(each), len(each)))
            reason = reason_for(advised, theirs.move, position)
            run, text = reason.run or advised, str(reason.text)
            assert run in ours.runs
            assert not ours.unseen.intersection(reason.cards)
            if why := reason.text.values.get("other"):
                known = claims(ours, theirs, run, reason, why.values.get("n"))
                (words,) = (each for each in known if each in text)
                assert [*map(bool, known[words]())] == [True, False], text
                assert len(text.split()) <= 26
                met.add(words)
    assert met == set(known)


def positions():
    for number in range(1, 7):
        for rules in (GOLF, TRI_PEAKS):
            start = replace(shuffled_deal(rules, number), rules=rules.wrapping(number % 2 == 0))
            game = careless_game(start, number)
            yield from (each for each in game.positions if each.cards_left > 6)
