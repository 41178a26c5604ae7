"""How readily players would stray from a draft's chain: the figure that building works on.

A *decoy* is a card that fits when the chain wants another. The tests on runs are unrolled
because a catalogue needs tens of millions of walks along a chain.
"""

from math import log
from typing import Final

from aiar_desktop.levels.drafts import Draft
from aiar_desktop.levels.grade import QUIET_MOVES
from aiar_desktop.levels.looks import MOST_NEIGHBOURS

_NO_CARD: Final = 99
_HARMLESS_FROM: Final = 30
"""This late, two cards of one rank that can trade turns rarely spoil what follows."""

_FOR_A_SAFE_CHOICE: Final = 0.03
"""A small reward, so that the deal does not become a single track."""


class Walk:
    """One pass along the chain."""

    def __init__(self, draft: Draft) -> None:
        self._chain = draft.chain
        size = len(draft.chain.ranks)
        self._flip = [0] * size
        self._height = [0] * size
        self._beneath = [_NO_CARD] * size
        self._free = 0
        self.untidiness = 0.0
        """A penalty for columns that look sorted."""
        self.strayings: list[float] = []
        """After each turn, the players' mean of minus the log of their chance to have kept on."""
        self.quiet_decoys: list[int] = []
        neighbours = 0
        for column in draft.columns:
            beneath, beneath_bit, run = _NO_CARD, 0, 0
            for below, turn in enumerate(column):
                bit = 1 << turn
                self._flip[turn] = bit | beneath_bit
                self._height[turn] = below + 1
                self._beneath[turn] = beneath
                if draft.chain.fit_on[turn] & beneath_bit:
                    neighbours += 1
                    self.untidiness += run
                    run += 1
                else:
                    run = 0
                beneath, beneath_bit = turn, bit
            self._free |= beneath_bit
        self.untidiness += max(0, neighbours - MOST_NEIGHBOURS) / 2

    def go(self, pace: list[float] | None = None, slack: float = 0) -> bool:
        """Walk the chain. Gives up, returning False, on falling `slack` behind `pace`."""
        chain, free, fitting = self._chain, self._free, self._chain.fit_first
        straying = self.untidiness
        for turn in range(len(chain.ranks) - QUIET_MOVES):
            decoys = free & fitting ^ 1 << turn
            if decoys:
                straying += self._straying(turn, decoys, free)
            if pace is not None and straying > pace[turn] + slack:
                return False
            self.strayings.append(straying)
            free ^= self._flip[turn]
            fitting = chain.fit_on[turn]
        return True

    def _straying(self, turn: int, decoys: int, free: int) -> float:
        """For three kinds of player: casual, looking three ahead, and with habits as well."""
        right, quiet, shallow = 1, 1, 0
        liked_right = liked = self._liking(turn, turn)
        while decoys:
            decoy = decoys.bit_length() - 1
            decoys ^= 1 << decoy
            run = self._run(decoy, free)
            if run < QUIET_MOVES:
                shallow += run == QUIET_MOVES - 1
                continue
            liking = self._liking(decoy, turn)
            quiet += 1
            liked += liking
            if turn >= _HARMLESS_FROM and self._can_trade(turn, decoy):
                right += 1
                liked_right += liking
            else:
                self.quiet_decoys.append(decoy)
        if quiet + shallow == 1:
            return 0.0
        casual, careful = (quiet + shallow) / right, quiet / right
        straying = (log(casual) + log(careful) + log(liked / liked_right)) / 3
        return straying - _FOR_A_SAFE_CHOICE if right > 1 else straying

    def _liking(self, card: int, turn: int) -> int:
        return 1 << self._height[card] + (self._chain.same_rank[card] >> turn).bit_count()

    def _can_trade(self, turn: int, decoy: int) -> bool:
        return self._chain.ranks[turn] == self._chain.ranks[decoy] and self._beneath[turn] > decoy

    def _run(self, card: int, free: int) -> int:
        """3 if three more cards can follow `card`, 2 if two can, and otherwise 0."""
        flip, fit_on = self._flip, self._chain.fit_on
        run = 0
        free ^= flip[card]
        firsts = free & fit_on[card]
        while firsts:
            first = firsts.bit_length() - 1
            firsts ^= 1 << first
            then_free = free ^ flip[first]
            seconds = then_free & fit_on[first]
            while seconds:
                second = seconds.bit_length() - 1
                seconds ^= 1 << second
                if (then_free ^ flip[second]) & fit_on[second]:
                    return 3
                run = 2
        return run
