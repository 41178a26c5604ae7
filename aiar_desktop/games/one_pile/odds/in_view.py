"""What a player can count on the table, as it is or after some cards have been taken."""

from collections.abc import Collection, Iterator

from aiar_desktop.engine.cards import Card
from aiar_desktop.engine.seen import Seen
from aiar_desktop.games.one_pile.view import PileView

Cards = tuple[Card, ...]


class InView:
    def __init__(self, seen: Seen) -> None:
        view = PileView.from_seen(seen)
        self.rules, self.columns, self.face_up = view.rules, view.columns, view.table_cards
        self.unseen = seen.unseen

    def neighbours(self, card: Card, among: Collection[Card]) -> Cards:
        return tuple(each for each in among if self.rules.fits(each.rank, card.rank))

    def leads(self, card: Card) -> int:
        """How many unseen cards it could be played on."""
        return len(self.neighbours(card, self.unseen))

    def behind(self, card: Card) -> Cards:
        """The face-up cards of its column, the nearest last."""
        column = next(each for each in self.columns if card in each)
        return tuple(filter(None, column[: column.index(card)]))

    def covered_by(self, card: Card) -> int:
        """How many face-down cards it lies on."""
        return sum(any(card in self.columns[at] for at in above) for above in self.rules.covers)

    def turned_by(self, run: Cards) -> int:
        """How many face-down cards it uncovers."""
        return sum(
            None in column and all(set(self.columns[at]) <= set(run) for at in above)
            for column, above in zip(self.columns, self.rules.covers, strict=False)
        )

    def following(self, run: Cards) -> Cards:
        """The face-up cards that could be played next."""
        left = ([each for each in column if each and each not in run] for column in self.columns)
        return self.neighbours(run[-1], [cards[-1] for cards in left if cards]) if run else ()

    def runs(self, first: Card, within: Collection[Card]) -> Iterator[Cards]:
        """One order for each set of those cards that a run can take, and each card to end on."""
        met, waiting = set(), list[Cards]([(first,)])
        while waiting:
            yield (run := waiting.pop())
            for card in self.following(run):
                if card in within and (key := (frozenset((*run, card)), card)) not in met:
                    met.add(key)
                    waiting.append((*run, card))

    def stranded(self, run: Cards) -> list[Cards]:
        """After it, or after a draw if it is empty: single cards, then ranks, that lack bases."""
        left = [card for card in self.face_up if card not in run]
        ranks = (tuple(each for each in left if each.rank == card.rank) for card in left)
        groups = dict.fromkeys([*((card,) for card in left), *ranks])
        return [cards for cards in groups if self._bases(cards, left, run) < len(cards)]

    def _bases(self, cards: Cards, left: list[Card], run: Cards) -> int:
        """How many cards these, of one rank, could yet be played on."""
        bases = self.neighbours(cards[0], left)
        within_reach = sum(any(base not in self.behind(each) for each in cards) for base in bases)
        return within_reach + self.leads(cards[0]) + any(c in cards for c in self.following(run))
