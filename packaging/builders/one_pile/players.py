"""Simulated players. None sees the stock or a card that lies face down."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final, Protocol

from aiar_desktop.engine.cards import DECK, RANKS
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games.one_pile.position import PilePosition
from builders.one_pile.bit_table import EMPTY_PILE, BitTable, Option

TAKE_BACKS: Final = 100


class Player(Protocol):
    def wins(self, start: BitTable, dice: Dice) -> bool: ...


class LookingPlayer(ABC):
    """Keeps the cards with the longest run as far as it looks, and chooses among them by habit.

    It never undoes, and draws only when nothing fits.
    """

    sight: int

    @abstractmethod
    def choose(self, options: list[Option], dice: Dice) -> Option: ...

    def next_card(self, start: BitTable, table: int, top: int, dice: Dice) -> Option | None:
        options = start.options(table, top, self.sight)
        if len(options) < 2:
            return options[0] if options else None
        longest = max(option.run for option in options)
        return self.choose([option for option in options if option.run == longest], dice)

    def margin(self, start: BitTable, dice: Dice) -> int:
        """One game: the stock to spare after a win, or minus the cards left after a loss."""
        table = start.table
        for drawn, top in enumerate((start.top, *start.stock)):
            while card := self.next_card(start, table, top, dice):
                table, top = card.table, card.rank
            if not table:
                return len(start.stock) - drawn
        return -table.bit_count()

    def wins(self, start: BitTable, dice: Dice) -> bool:
        return self.margin(start, dice) >= 0


@dataclass(frozen=True)
class WhimPlayer(LookingPlayer):
    """Likes tall columns and plentiful ranks, with some whim."""

    sight: int
    whim: float

    def choose(self, options: list[Option], dice: Dice) -> Option:
        return max(options, key=lambda card: _liking(card, self.whim, dice))


@dataclass(frozen=True)
class HabitPlayer(LookingPlayer):
    """Chooses at random, so many times more readily for each extra card of height or plenty."""

    sight: int
    for_height: int
    for_plenty: int

    def liking(self, option: Option) -> int:
        liking: int = self.for_height**option.height * self.for_plenty**option.plenty
        return liking

    def choose(self, options: list[Option], dice: Dice) -> Option:
        ticket = dice.below(sum(map(self.liking, options)))
        for option in options:
            ticket -= self.liking(option)
            if ticket < 0:
                break
        return option


class TipsPlayer(LookingPlayer):
    """The longest run, then the tallest column."""

    sight = len(DECK)

    def choose(self, options: list[Option], dice: Dice) -> Option:
        return max(dice.shuffled(options), key=lambda card: card.height)


@dataclass(frozen=True)
class UndoingPlayer:
    """Opens at random and looks no cards ahead. When stuck it takes one back and tries the next.

    It is for games without a stock.
    """

    whim: float

    def wins(self, start: BitTable, dice: Dice) -> bool:
        untried = [self._in_order(start, start.table, start.top, dice)]
        take_backs = TAKE_BACKS
        while untried and take_backs >= 0:
            if not untried[-1]:
                untried.pop()
                take_backs -= 1
            elif (card := untried[-1].pop()).table:
                untried.append(self._in_order(start, card.table, card.rank, dice))
            else:
                return True
        return False

    def _in_order(self, start: BitTable, table: int, top: int, dice: Dice) -> list[Option]:
        """The favourite comes last."""
        options = start.options(table, top, 0)
        if top == EMPTY_PILE:
            return dice.shuffled(options)
        return sorted(options, key=lambda card: _liking(card, self.whim, dice))


@dataclass(frozen=True)
class OneWayPlayer:
    """Only counts: it opens at random, then goes its way if it can, from the tallest column."""

    way: int

    def wins(self, start: BitTable, dice: Dice) -> bool:
        table, top = start.table, start.top
        while options := start.options(table, top, 0):
            onward = [each for each in options if each.rank == (top + self.way) % len(RANKS)]
            card = max(onward or options, key=lambda each: each.height + dice.fraction())
            card = dice.choice(options) if top == EMPTY_PILE else card
            table, top = card.table, card.rank
        return not table


def _liking(card: Option, whim: float, dice: Dice) -> float:
    return card.height + card.plenty + whim * dice.fraction()


MODEL = WhimPlayer(sight=3, whim=2.5)
"""The yardstick."""
CASUAL = HabitPlayer(sight=2, for_height=1, for_plenty=1)
DIGGER = HabitPlayer(sight=3, for_height=4, for_plenty=1)
COUNTER = HabitPlayer(sight=3, for_height=2, for_plenty=4)
TIPS = TipsPlayer()
STEADY = UndoingPlayer(whim=2.5)
LOOSE = UndoingPlayer(whim=6)

LOOKING_PLAYERS: dict[str, LookingPlayer] = {
    "model": MODEL,
    "casual": CASUAL,
    "digger": DIGGER,
    "counter": COUNTER,
}


def win_rate(player: Player, start: PilePosition, games: int, dice: Dice) -> float:
    table = BitTable(start)
    return sum(player.wins(table, dice) for _ in range(games)) / games


def one_way_wins(deal: PilePosition) -> float:
    """How often it is won by always going up where that is possible, or always down."""
    return max(win_rate(OneWayPlayer(way), deal, 100, Dice("one way")) for way in (1, -1))
