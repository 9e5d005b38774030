"""The pace of the games that were played from this library, read from their journals' times."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean, median
from typing import Any

import msgspec

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.session import Session
from gm_studio.play import journal as j
from gm_studio.play.conquest.forecast.pace import PICKS, Pace, thinking_times
from gm_studio.storage.games import Row
from gm_studio.storage.library import Library
from gm_studio.storage.overview import session_in

_FEWEST_GAMES, _MOST_GAMES, _MOST_OPENED = 2, 10, 40
_FEWEST_QUESTIONS = 5
_CLICKED_THROUGH = 8  # no room hears, answers and sees a question in fewer seconds
_LONGEST = 3  # times the median; a step that took longer held a pause
_PAUSE = 300  # seconds between two entries, beyond any clock

Samples = defaultdict[str, list[float]]  # by the field of Pace


def library_pace(library: Library) -> Pace:
    games = list(islice(_played_games(library), _MOST_GAMES))
    if len(games) < _FEWEST_GAMES:
        return Pace()
    found: dict[str, Any] = {
        field: median(game[field] for game in games if field in game)
        for field in set().union(*games)
    }
    return Pace(**found, games=len(games))


def _played_games(library: Library) -> Iterator[dict[str, float]]:
    """The figures of each game that a room has really played, newest first."""
    long_enough = (
        game
        for game in library.games.summaries()
        if game.game == "conquest" and game.actions >= 2 * _FEWEST_QUESTIONS
    )
    for stored in filter(
        None, (library.games.load(g.id) for g in islice(long_enough, _MOST_OPENED))
    ):
        try:
            session = session_in(stored[0])
            samples = _samples(_standing(stored[1]), session)
        except msgspec.DecodeError:
            continue
        whole = samples.pop("whole", [])
        if len(whole) >= _FEWEST_QUESTIONS and median(whole) >= _CLICKED_THROUGH:
            yield {
                field: fmean(values) if field == "right" else _usual(values)
                for field, values in samples.items()
            }


def _usual(values: list[float]) -> float:
    """The mean, since slow steps do add up, but with pauses cut short."""
    most = _LONGEST * median(values)
    return fmean(min(value, most) for value in values)


def _standing(rows: Iterable[Row]) -> list[tuple[j.Entry, float]]:
    """The steps that were not undone, each with the seconds that led up to it."""
    decode = msgspec.json.Decoder(j.Entry).decode
    done: list[list[tuple[j.Entry, float]]] = [[]]  # each step, with the deal that followed it
    undone: list[list[tuple[j.Entry, float]]] = []
    last = None
    for row in rows:
        entry = decode(row.entry)
        if isinstance(entry, j.ClockMark):
            continue
        seconds, last = max(0, row.at - (row.at if last is None else last)), row.at
        if isinstance(entry, j.Undo | j.Redo):
            source, target = (done, undone) if isinstance(entry, j.Undo) else (undone, done)
            if source:
                target.append(source.pop())
        elif isinstance(entry, j.Deal) and done:
            done[-1].append((entry, 0))
        elif isinstance(entry, j.Enter) and entry.is_by_phone and done:
            done[-1].append((entry, seconds))
        else:
            done.append([(entry, seconds)])
    return [timed for step in done for timed in step]


def _samples(steps: Iterable[tuple[j.Entry, float]], session: Session) -> Samples:
    """Also, under "whole", the length of each question."""
    samples: Samples = defaultdict(list)
    choice_clock, guess_clock = thinking_times(session)
    is_choice, key = True, tuple[str, ...]()
    spent, answers = defaultdict[str, float](float), dict[str, str | None]()
    for entry, seconds in steps:
        clock = choice_clock if is_choice else guess_clock
        seconds = min(seconds, _PAUSE + clock)
        match entry:
            case j.Deal(card) | j.Swap(card):
                is_choice, key = card.kind.judging == RIGHT_OR_WRONG, card.key
                spent.clear()
                answers.clear()
            case j.Rekey():
                key = entry.key
            case j.Act(action) if action.get("do") in PICKS:
                samples["pick"].append(seconds)
            case j.Show() | j.StartClock():
                spent["question"] += seconds
            case j.Enter() | j.Reveal():
                spent["entering" if "thinking" in spent else "thinking"] += seconds
                if isinstance(entry, j.Enter):
                    answers[entry.team] = entry.answer
            case j.MoveOn() if "thinking" not in spent:
                if seconds:  # nothing led up to the first entry
                    samples["card"].append(seconds)
            case j.MoveOn():
                samples["whole"].append(sum(spent.values()) + seconds)
                samples["question"].append(spent["question"] + seconds)
                samples["thinking"].append(spent["thinking"] / clock)
                if answers:
                    each = spent["entering"] / len(answers)
                    samples["letter" if is_choice else "number"].append(each)
                if answers and is_choice:
                    samples["right"].extend(answer in key for answer in answers.values())
                spent.clear()
    return samples
