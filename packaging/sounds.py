"""Makes the app's sounds from sine waves and noise: `python packaging/sounds.py [FOLDER]`."""

import sys
import wave
from array import array
from collections.abc import Iterable
from itertools import accumulate
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

from aiar_desktop.ui.sound import SILENT_TAIL_MS

RATE = 48_000
"""What most devices run at, so that nothing has to be resampled."""
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
CARD_NOTES = 13

_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)
"""In semitones. Any of these notes sound well together, however fast the cards are played."""

Samples = list[float]


def hertz(step: int) -> float:
    """Steps count along the pentatonic scale from middle C."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return _MIDDLE_C * 2 ** (octave + _PENTATONIC[degree] / 12)


def note(frequency: float, seconds: float, attack: float = 0.004) -> Samples:
    """A wooden bar under a soft mallet: its overtones are faint and die first."""
    partials = ((1, 1, 4.5), (2, 0.22, 8), (3, 0.05, 12), (4, 0.09, 20))
    return _shaped(
        [
            sum(
                level * exp(-decay * time / seconds) * sin(tau * frequency * multiple * time)
                for multiple, level, decay in partials
            )
            for time in _times(seconds)
        ],
        attack,
    )


def paper(seconds: float, attack: float, brightness: float, seed: int) -> Samples:
    """A card on cloth: noise with its rumble and its hiss above `brightness` hertz taken off."""
    dice = Random(seed)
    noise = [dice.random() - 0.5 for _ in _times(seconds)]
    for _ in range(3):
        noise = _low_pass(noise, brightness)
    rumble = _low_pass(noise, brightness / 5)
    fading = (exp(-4 * time / seconds) for time in _times(seconds))
    return _shaped([(a - b) * c for a, b, c in zip(noise, rumble, fading, strict=True)], attack)


def mix(decibels: float, parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part has a start in seconds and a level. The whole peaks at `decibels` of full scale."""
    whole: Samples = []
    for start, level, samples in parts:
        offset = round(start * RATE)
        whole += [0.0] * (offset + len(samples) - len(whole))
        for index, sample in enumerate(samples, offset):
            whole[index] += level * sample
    return _scaled(whole, 10 ** (decibels / 20))


def card(step: int) -> Samples:
    """The ear hears the higher notes better, so they are made fainter."""
    tap = paper(0.04, 0.001, 2600, step)
    return mix(-15 - 0.4 * step, [(0, 0.5, tap), (0.003, 1, note(hertz(step), 0.3))])


def deal() -> Samples:
    flicks = [
        (0.045 * n, 0.5 + 0.5 * sin(pi * n / 13), paper(0.06, 0.003, 2300 + 450 * (n % 3), n))
        for n in range(13)
    ]
    return mix(-18, flicks)


def draw() -> Samples:
    slide, tap = paper(0.16, 0.06, 2800, 20), paper(0.05, 0.001, 1700, 21)
    return mix(-17, [(0, 0.6, slide), (0.08, 1, tap), (0.08, 0.4, note(hertz(-2), 0.1))])


def refusal() -> Samples:
    """Two dull knocks, the second a semitone lower."""
    knocks = [(0.0, 196), (0.1, 185)]
    parts = [(start, 1.0, note(frequency, 0.11)) for start, frequency in knocks]
    return mix(-16, parts + [(start, 0.5, paper(0.04, 0.001, 1000, 22)) for start, _ in knocks])


def undo() -> Samples:
    """A card slides back, over two falling notes."""
    notes = [(0.0, 0.8, note(hertz(5), 0.12, 0.012)), (0.07, 1.0, note(hertz(3), 0.17, 0.012))]
    return mix(-21, [(0, 0.5, paper(0.14, 0.05, 2000, 23)), *notes])


def dead_end() -> Samples:
    """Down a minor chord. It starts late, to let the last card's note be heard."""
    steps = ((0.2, 2, 0.5), (0.4, 0, 0.5), (0.6, -1, 0.8))
    return mix(-17, [(start, 1, note(hertz(step), long, 0.015)) for start, step, long in steps])


def win() -> Samples:
    """Up a major chord, which then rings."""
    climb = [(0.14 + 0.1 * n, 0.8, note(hertz(step), 0.6)) for n, step in enumerate((3, 5, 7, 8))]
    chord = [
        (0.62 + 0.018 * n, level, note(hertz(step), 1.7, 0.008))
        for n, (step, level) in enumerate(((-5, 0.5), (0, 0.6), (3, 0.5), (7, 0.5), (10, 0.8)))
    ]
    sparkle = [(0.95 + 0.13 * n, 0.17, note(hertz(s), 0.7)) for n, s in enumerate((12, 13, 15))]
    return mix(-11, climb + chord + sparkle)


def write_all(folder: Path) -> None:
    sounds = {f"card-{step:02}": card(step) for step in range(CARD_NOTES)}
    for make in (deal, draw, refusal, undo, dead_end, win):
        sounds[make.__name__.replace("_", "-")] = make()
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(array("h", (round(32767 * sample) for sample in samples)))
            file.writeframes(array("h", [0] * (RATE * SILENT_TAIL_MS // 1000)))


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def _low_pass(samples: Samples, cutoff: float) -> Samples:
    share = 1 - exp(-tau * cutoff / RATE)
    return list(accumulate(samples, lambda held, sample: held + share * (sample - held)))


def _shaped(samples: Samples, attack: float) -> Samples:
    """Rising from silence and falling back to it, since a sudden edge is heard as a click."""
    for index in range(rise := round(attack * RATE)):
        samples[index] *= (1 - cos(pi * index / rise)) / 2
    for index in range(fall := len(samples) // 4):
        samples[-1 - index] *= (1 - cos(pi * index / fall)) / 2
    return _scaled(samples, 1)


def _scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [gain * sample for sample in samples]


if __name__ == "__main__":
    write_all(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
