"""The look that the one-pile games share. Each gives its own plan and words."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from aiar_desktop.engine.card_names import either_rank
from aiar_desktop.engine.cards import DRAW, RANKS, Card, Move, Target
from aiar_desktop.engine.phrases import Phrase
from aiar_desktop.engine.rules import Rules
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.look import speech
from aiar_desktop.games.one_pile.look.layout import Plan, lay_out
from aiar_desktop.games.one_pile.look.tracker import RankTracker
from aiar_desktop.games.one_pile.position import PILE
from aiar_desktop.games.one_pile.view import PileView
from aiar_desktop.ui.look import Look, Part, run_of
from aiar_desktop.ui.table.layout import Layout
from aiar_desktop.ui.text.language import say, tr
from aiar_desktop.ui.text.words import rank_label


@dataclass
class PileLook(Look):
    """A game of this family only fills in these fields."""

    plans: tuple[Plan, ...]
    """The one that gives the largest cards is used."""
    pile_name: Phrase
    summary: Phrase
    minutes: tuple[int, int]
    introduction: Phrase
    rules: tuple[Phrase, ...]
    """The paragraphs of How to Play. The table's picture follows the first."""
    example: str
    """Cards that can follow one another, shown after the second paragraph."""
    whole_pile_plays: bool = False

    finished_piles = (PILE,)
    tracker = RankTracker

    def lay_out(self, seen: Seen, area: QRectF) -> Layout:
        return lay_out(seen, self.plans, area, self._caption(PileView.from_seen(seen)))

    def fitting(self, seen: Seen) -> Iterable[Card]:
        return seen.moves_from if seen.top(PILE) else ()

    def related(self, seen: Seen, card: Card) -> Iterable[Target]:
        return [each for each in PileView.from_seen(seen).table_cards if each.rank == card.rank]

    def run(self, seen: Seen) -> int:
        return PileView.from_seen(seen).run

    def scores(self, seen: Seen) -> list[str]:
        run = [tr("Run {n}", n=self.run(seen))] if seen.rules.scored else []
        return [*super().scores(seen), *run]

    def option_name(self, option: str) -> str:
        return tr("King and Ace are neighbours")

    def notes(self, seen: Seen) -> list[str]:
        rules = PileView.from_seen(seen).rules
        if rules.always_wraps:
            return []
        return [tr("King and Ace join") if rules.wraps else tr("King and Ace do not join")]

    def guidance(self, seen: Seen) -> str:
        table = PileView.from_seen(seen)
        if table.top is None or table.legal_moves == (DRAW,):
            return tr("Nothing fits, so click the stock to turn a card.")
        return tr(
            "Play a front card one rank above or below: any {ranks}, in any suit.",
            ranks=either_rank(table.rules.neighbours(table.top.rank)),
        )

    def how_to_play(self, rules: Rules) -> list[Part]:
        first, second, *rest = map(say, self.rules)
        return [first, rules, second, run_of(self.example), *rest]

    def strategy(self, rules: Rules) -> list[Part]:
        from aiar_desktop.games.one_pile.look.strategy import strategy  # not needed for start-up

        return strategy(rules)

    def describe_table(self, seen: Seen) -> str:
        return f"{self._describe_top(seen)} {super().describe_table(seen)}"

    def describe_pile(self, seen: Seen, pile: str) -> str:
        return f"{speech.describe_free(PileView.from_seen(seen), seen.top(pile))} " + (
            self._describe_top(seen)
        )

    def describe_refusal(self, seen: Seen, move: Move) -> str:
        if move is DRAW:
            return super().describe_refusal(seen, move)
        card = move if isinstance(move, Card) else move.card
        return speech.describe_refusal(PileView.from_seen(seen), card)

    def _describe_top(self, seen: Seen) -> str:
        top = seen.top(PILE)
        return f"{say(self.pile_name)}: {self.move_name(top) if top else tr('empty')}."

    def _caption(self, table: PileView) -> str:
        name = say(self.pile_name)
        if not table.cards_left:
            return name
        if table.top is None:
            return tr("Start the row with any front card")
        top = table.top.rank
        below_first = sorted(
            table.rules.neighbours(top), key=lambda rank: (top - rank) % len(RANKS)
        )
        first, *others = map(rank_label, below_first)
        ranks = tr("{one} or {other}", one=first, other=others[0]) if others else first
        return tr("{pile} · next: {ranks}", pile=name, ranks=ranks)
