"""Rules under which a game asks all of a teacher's questions, and none that are lacking."""

from collections.abc import Iterator, Mapping
from math import ceil

from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.content.map import Map
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.session import Session
from gm_studio.play.conquest.forecast import figures
from gm_studio.play.conquest.forecast.figures import Proposal
from gm_studio.play.conquest.forecast.pace import Pace
from gm_studio.play.deck import DECK_SIZE

_FILLED_BY_EXPANSION = 0.7  # of the free lands, so that Division has some to share
_MOST_TRIALS, _GAMES = 3, 100


def fitted_to_questions(
    session: Session,
    map_: Map,
    pace: Pace,
    supply: Mapping[str, int],
    progress: Progress = unwatched,
) -> Proposal:
    """`supply` is by judging. Guesses stay only if there are enough for a long game."""
    questions = min(supply[RIGHT_OR_WRONG], DECK_SIZE)
    if not questions:
        raise InputError(tr("Choose some right-or-wrong questions first."))
    teams = len(session.teams)
    to_fill = _FILLED_BY_EXPANSION * (len(map_.lands) - teams) / teams / max(pace.right, 0.1)
    expansion = min(ceil(to_fill), ceil(questions / 3))
    rules = replace(
        session.rules,
        question_limit=questions,
        expansion_turns=expansion,
        war="together",
        war_turns=min(ceil(questions / 3), questions - expansion),
    )
    for trial, tried in enumerate(_with_ever_fewer_guesses(rules, supply[DISTANCE])):
        part = part_of(progress, trial / _MOST_TRIALS, (trial + 1) / _MOST_TRIALS)
        proposed = replace(session, rules=tried, minutes=0)
        games = _GAMES // 10 if tried.guesses == "none" else _GAMES  # then only the length is open
        setup = figures.setup_of(proposed, map_)
        forecast = figures.tried(setup, proposed, pace, figures.affordable(games, map_), part)
        if forecast.guess_questions.p95 <= supply[DISTANCE]:
            break
    return Proposal(proposed, forecast)


def _with_ever_fewer_guesses(rules: HouseRules, guesses: int) -> Iterator[HouseRules]:
    if guesses:
        for picks in dict.fromkeys((rules.division_picks, "2+1")):
            yield replace(rules, guesses="ask", division_picks=picks)
    yield replace(rules, guesses="none")
