"""What a launch of the app asks to play."""

from typing import NamedTuple

from aiar_desktop.engine.rules import Rules
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level

NEXT_PUZZLE = 0


class Request(NamedTuple):
    """Plain values, so that a second launch can hand them to the first. All None: carry on."""

    board: str | None = None
    game: str | None = None
    level: str | None = None
    number: int | None = None
    daily: bool | None = None
    edition: int | None = None
    puzzle: int | None = None
    """Its number, or NEXT_PUZZLE."""
    variant: str | None = None
    replay: str | None = None
    """A friend's code."""
    activation_token: str | None = None
    """From a Wayland desktop, which lets a window come forward only with one."""
    startup_id: str | None = None
    """The same, from an X11 desktop."""

    @property
    def names_a_game(self) -> bool:
        return self._replace(activation_token=None, startup_id=None) != Request()

    def code(self, rules: Rules) -> DealCode | None:
        """The deal that a number or an edition names. Raises ValueError if there is none."""
        if self.number:
            return DealCode(
                rules, Level(self.level or Level.RANDOM), self.number, self.edition or 1
            )
        if self.edition:
            return DealCode.fresh(rules, Level(self.level or Level.RANDOM), edition=self.edition)
        return None
