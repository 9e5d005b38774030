"""Conquest on the command line."""

from argparse import Namespace
from typing import Any

from gm_studio.cli.games import Commands, Replayed, Report, from_library
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress
from gm_studio.content.session import Session
from gm_studio.content.words import counted, listed
from gm_studio.engines.conquest import record as conquest
from gm_studio.formats.content import Content
from gm_studio.formats.document import Document


def _replay(document: Document) -> Replayed:
    record = document.convert(conquest.Record)
    document.refuse_any(record.problems())
    state, refused, rule = conquest.replay(record.setup(), record.actions)
    summary = conquest.summary(state)
    return {**summary, "refused": refused}, _in_words(summary, state.withdrawn), rule


def _in_words(summary: dict[str, Any], withdrawn: frozenset[str]) -> str:
    scores = ", ".join(
        f"{team} {score}{' (withdrawn)' * (team in withdrawn)}"
        for team, score in summary["scores"].items()
    )
    if summary["winners"]:
        return f"over, won by {listed(summary['winners'])}; {scores}"
    return (
        f"{summary['round']}, awaiting {summary['expects']} by {listed(summary['teams'])}; {scores}"
    )


def _playtest(
    arguments: Namespace, session: Session | None, brought: Content, progress: Progress
) -> Report:
    from gm_studio.play.conquest.forecast import Pace, assumptions, figures, forecasts, library_pace
    from gm_studio.play.conquest.forecast.pace import pace_figures

    assert session
    if arguments.players:
        raise InputError(f"{arguments.session}: --players is for Escape; Conquest has its teams")
    map_ = next(iter(brought.maps), None) or from_library(lambda it: it.maps.get(session.map))
    if map_ is None:
        raise InputError(f"{arguments.session}: the library has no map “{session.map}”")
    pace = from_library(library_pace) if arguments.my_pace else Pace()
    games = arguments.games or figures.GAMES
    *_, found = forecasts(session, map_, pace, games, arguments.seed, progress)
    spreads = {
        "minutes": found.minutes,
        "choice_questions": found.choice_questions,
        "guess_questions": found.guess_questions,
        "idle_minutes": found.idle_minutes,
    }
    width = max(map(len, found.wins)) + 2
    lines = [counted(games, "game")]
    lines += [f"{team:<{width}}{share:>4.0%}" for team, share in found.wins.items()]
    lines += [
        f"{key.replace('_', ' ').capitalize()}: median {spread.median:g}, 95% within {spread.p95:g}"
        for key, spread in spreads.items()
    ]
    data = {"games": games, "wins": found.wins, **{k: s._asdict() for k, s in spreads.items()}}
    return data, [
        *lines,
        assumptions(pace, session) if arguments.my_pace else pace_figures(pace, session),
    ]


COMMANDS = Commands(_replay, _playtest)
