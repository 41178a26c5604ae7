"""What the builders' compiled loops share. It needs the levels extra."""

from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Luck = NDArray[np.uint64]

_Function = TypeVar("_Function", bound=Callable[..., object])


def compiled(function: _Function, inline: str = "never") -> _Function:
    """It may make no array: counting references to them would take longer than the games do."""
    return cast("_Function", njit(_nrt=False, inline=inline)(function))


def inlined(function: _Function) -> _Function:
    return compiled(function, inline="always")


@inlined
def fraction(luck: Luck) -> float:
    """Knuth's 64-bit congruential generator, so that a seed gives the same deal everywhere."""
    luck[0] = luck[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(np.int64(luck[0] >> np.uint64(11))) / (1 << 53)
