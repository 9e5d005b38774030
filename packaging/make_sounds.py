"""Write the game's sounds to resources/sounds. Run it after changing a tune."""

import wave
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 22_050
RELEASE = 0.02  # Seconds. A wave that starts or stops at once clicks.
CEILING = 0.85
LOUD, SOFT, QUIET = 0.17, 0.075, 0.03  # for a moment, for what comes in rows, and for the bed

Samples = NDArray[np.float64]


class Voice(NamedTuple):
    partials: tuple[tuple[float, float, float], ...]  # multiple of the pitch, loudness, decay
    noise: tuple[float, float, float] = (0, 0, 0)  # its middle in hertz, loudness, decay
    bend: float = 0  # semitones above its pitch at which a note starts
    attack: float = 0.004


WOOD = Voice(((1, 1, 6), (2.4, 0.3, 12)))
MARIMBA = Voice(((1, 1, 5), (2, 0.15, 8), (4, 0.2, 16)))
BELL = Voice(((1, 1, 4.5), (2, 0.45, 6), (3, 0.2, 9), (4.2, 0.1, 14)))
HORN = Voice(((1, 1, 3), (2, 0.55, 3.5), (3, 0.3, 4.5), (4, 0.15, 6), (5, 0.06, 8)), attack=0.015)
PAD = Voice(((1, 1, 2), (2, 0.12, 3)), attack=0.6)
DROP = Voice(((1, 1, 5), (2, 0.1, 9)), bend=-9)
TOM = Voice(((1, 1, 5), (1.6, 0.5, 7), (2.3, 0.35, 9), (3.1, 0.2, 12)), (900, 0.3, 25), bend=5)
SNARE = Voice(((1, 0.7, 9), (1.7, 0.4, 12)), (2200, 0.55, 5), bend=2)
STEEL = Voice(((1, 1, 5), (1.5, 0.6, 6), (2.76, 0.5, 7), (4.1, 0.25, 9)), (3200, 0.5, 30))
STONE = Voice(((1, 0.6, 9), (2.2, 0.3, 14)), (1100, 0.7, 7), bend=4)
RUMBLE = Voice((), (450, 1, 4), attack=0.03)
SLIDE = Voice((), (1800, 1, 3), attack=0.05)

# MIDI note numbers. Only drums go below middle C, where a laptop's speakers give up.
E3, G3, A3, C4, D4, E4, F4, G4, A4, B4 = 52, 55, 57, 60, 62, 64, 65, 67, 69, 71
C5, D5, E5, G5, A5, B5, C6, E6 = 72, 74, 76, 79, 81, 83, 84, 88


class Note(NamedTuple):
    voice: Voice
    pitch: int
    start: float
    length: float
    force: float = 1


class Tune(NamedTuple):
    loudness: float
    notes: list[Note]
    loop: float = 0  # seconds after which it starts again; what still rings joins its start


def chord(voice: Voice, start: float, length: float, *pitches: int, force: float = 1) -> list[Note]:
    return [Note(voice, pitch, start, length, force) for pitch in pitches]


def run(voice: Voice, step: float, length: float, *pitches: int) -> list[Note]:
    return [Note(voice, pitch, index * step, length) for index, pitch in enumerate(pitches)]


def roll(seconds: float) -> list[Note]:
    """It swells, and one hand is a little weaker than the other."""
    strokes = round(seconds * 22)
    return [
        Note(SNARE, A3, at / 22, 0.13, (0.3 + 0.7 * at / strokes) * (0.8 if at % 2 else 1))
        for at in range(strokes)
    ]


def bed() -> list[Note]:
    """Four bars that never come to rest, with a beat to each half second."""
    bars = (E4, A4, C5), (F4, A4, C5), (D4, F4, A4), (D4, G4, B4)
    notes = []
    for bar, (low, middle, high) in enumerate(bars):
        notes += chord(PAD, bar * 2, 3, low, middle, force=0.3)
        for beat, pitch in enumerate((low, high, middle, high)):
            notes.append(Note(MARIMBA, pitch, bar * 2 + beat / 2, 0.6, 0.6 if beat else 0.9))
    return notes


TUNES = {
    "tick": Tune(SOFT, [Note(WOOD, B5, 0, 0.08)]),
    "land": Tune(SOFT, [Note(MARIMBA, E5, 0, 0.16), Note(WOOD, E4, 0, 0.05, 0.5)]),
    "drop": Tune(SOFT, [Note(DROP, A5, 0, 0.16)]),
    "step": Tune(SOFT, [Note(SLIDE, 0, 0, 0.12, 0.15), Note(WOOD, D5, 0.09, 0.1)]),
    "end": Tune(LOUD, [Note(BELL, G5, 0, 0.5), *chord(BELL, 0.2, 0.9, C4, C5)]),
    "reveal": Tune(LOUD, run(BELL, 0.08, 0.5, G5, C6, E6)),
    "march": Tune(LOUD, [*run(SNARE, 0.11, 0.14, A3, A3, A3), Note(TOM, G3, 0.33, 0.3, 1.2)]),
    "clash": Tune(LOUD, [Note(STEEL, E5, 0, 0.2, 0.7), Note(STEEL, A5, 0.1, 0.5)]),
    "capture": Tune(
        LOUD, [*run(MARIMBA, 0.09, 0.25, C5, G4), *chord(MARIMBA, 0.18, 0.5, C5, E5, G5)]
    ),
    "hold": Tune(
        LOUD,
        [Note(TOM, A3, 0, 0.25), Note(STEEL, D4, 0, 0.2, 0.4), *chord(HORN, 0.15, 0.45, D4, A4)],
    ),
    "crack": Tune(
        LOUD,
        [*run(STONE, 0.06, 0.14, G4, D4), Note(TOM, G3, 0.12, 0.5), Note(STONE, C4, 0.12, 0.5)],
    ),
    "fall": Tune(
        LOUD,
        [
            *run(STONE, 0.1, 0.25, A4, F4, D4, A3),
            Note(RUMBLE, 0, 0.1, 1.2, 0.6),
            Note(TOM, E3, 0.42, 0.8, 1.4),
            *chord(HORN, 0.42, 1, D4, F4, A4, force=0.55),
        ],
    ),
    "duel": Tune(
        LOUD,
        [
            *run(TOM, 0.2, 0.3, G3, G3),
            *run(HORN, 0.2, 0.18, D4, D4),
            *chord(HORN, 0.4, 0.7, D4, A4, D5, force=0.7),
        ],
    ),
    "drum": Tune(LOUD * 0.8, roll(1.4)),
    "fanfare": Tune(
        LOUD,
        [
            *run(HORN, 0.13, 0.2, G4, C5, E5),
            *chord(HORN, 0.39, 0.35, C5, G5, force=0.8),
            Note(HORN, E5, 0.65, 0.18),
            *chord(HORN, 0.78, 1.1, C4, C5, E5, G5, C6, force=0.6),
        ],
    ),
    "bed": Tune(QUIET, bed(), loop=8),
}


def hiss(count: int, middle: float, seed: int) -> Samples:
    """Noise about two octaves wide. The old generator's numbers are the same in every NumPy."""
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(count))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / middle)
    noise: Samples = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return noise / float(noise.std())


def strike(note: Note, seed: int) -> Samples:
    voice, time = note.voice, np.arange(int(note.length * RATE)) / RATE
    hertz = 440 * 2 ** ((note.pitch - 69 + voice.bend * np.exp(-time / 0.03)) / 12)
    turn, share = 2 * np.pi * np.cumsum(hertz) / RATE, time / note.length
    samples = np.zeros(len(time))
    for multiple, loudness, decay in voice.partials:
        samples += loudness * np.exp(-decay * share) * np.sin(turn * multiple)
    middle, loudness, decay = voice.noise
    if loudness:
        samples += loudness * np.exp(-decay * share) * hiss(len(time), middle, seed)
    release = max(RELEASE, voice.attack)
    samples *= note.force * np.minimum(time / voice.attack, (note.length - time) / release).clip(
        0, 1
    )
    return samples


def loudness_of(samples: Samples) -> float:
    """The root mean square of the loudest fifth of a second, which is about what an ear sums."""
    window = RATE // 5
    energy = np.cumsum(np.pad(samples**2, window))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def render(tune: Tune) -> bytes:
    mix = np.zeros(int(max(note.start + note.length for note in tune.notes) * RATE) + 2)
    for seed, note in enumerate(tune.notes):
        samples, start = strike(note, seed), int(note.start * RATE)
        mix[start : start + len(samples)] += samples
    if tune.loop:
        mix, ringing = np.split(mix, [int(tune.loop * RATE)])
        mix[: len(ringing)] += ringing
    # Rounding off the peaks lets a drum be as loud as a horn without clipping.
    mix = CEILING * np.tanh(mix * tune.loudness / loudness_of(mix) / CEILING)
    return np.round(mix * 32_767).astype("<i2").tobytes()


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, tune in TUNES.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(render(tune))


if __name__ == "__main__":
    main()
