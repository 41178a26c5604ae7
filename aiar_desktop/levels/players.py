"""The simulated players that deals are built against. None undoes, and none sees the stock.

Each keeps the cards with the longest run as far as it looks, chooses among them by its own
habit, and draws only when nothing fits.
"""

from dataclasses import dataclass
from typing import Protocol

from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.position import Position
from aiar_desktop.levels.sketch import Option, Sketch


class Player(Protocol):
    @property
    def sight(self) -> int: ...

    def choose(self, options: list[Option], dice: Dice) -> Option: ...


class ModelPlayer:
    """The yardstick: tall columns and plentiful ranks, with some whim."""

    sight = 3
    _WHIM = 2.5

    def choose(self, options: list[Option], dice: Dice) -> Option:
        return max(
            options,
            key=lambda card: card.height + card.plenty + self._WHIM * dice.fraction(),
        )


@dataclass(frozen=True)
class HabitPlayer:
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


MODEL = ModelPlayer()
CASUAL = HabitPlayer(sight=2, for_height=1, for_plenty=1)
DIGGER = HabitPlayer(sight=3, for_height=4, for_plenty=1)
COUNTER = HabitPlayer(sight=3, for_height=2, for_plenty=4)

PLAYERS: dict[str, Player] = {
    "model": MODEL,
    "casual": CASUAL,
    "digger": DIGGER,
    "counter": COUNTER,
}


def _longest_runs(options: list[Option], sight: int) -> list[Option]:
    enough = min(sight, max(option.run for option in options))
    return [option for option in options if option.run >= enough]


def win_rate(player: Player, deal: Position, games: int, dice: Dice) -> float:
    sketch = Sketch(deal)
    return sum(play_out(player, sketch, dice) >= 0 for _ in range(games)) / games


def play_out(player: Player, sketch: Sketch, dice: Dice) -> int:
    """One game's margin: the stock to spare after a win, or minus the cards left after a loss."""
    table = sketch.table
    for drawn, top in enumerate((sketch.top, *sketch.stock)):
        while options := sketch.options(table, top, player.sight):
            if len(options) > 1:
                options = [player.choose(_longest_runs(options, player.sight), dice)]
            table, top = options[0].table, options[0].rank
        if not table:
            return len(sketch.stock) - drawn
    return -table.bit_count()
