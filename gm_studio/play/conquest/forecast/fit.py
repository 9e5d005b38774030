"""Turns and picks that fill a given time. Arithmetic proposes them, and games check it."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from gm_studio.content.house_rules import HouseRules
from gm_studio.content.language import tr
from gm_studio.content.map import Map
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.content.session import Session
from gm_studio.engines.conquest import referee
from gm_studio.engines.conquest.outlook import steps_left
from gm_studio.engines.conquest.state import Round, Setup
from gm_studio.play.conquest.forecast import figures
from gm_studio.play.conquest.forecast.figures import Proposal, Spread
from gm_studio.play.conquest.forecast.pace import Pace

OVERRUN = 1.05  # of the time, that a slow game may take
_TRIALS, _TRIAL_GAMES = 10, 250
_MOST_TURNS = 1000
_EXPANSIONS_TRIED = 30
_SHARES = (0.3, 0.22, 0.48)  # of the time, by round, as in the full game
_BALANCE = 0.2  # what missing those weighs, against time left unused
_SHORTEST_ROUND = 45  # seconds; one that averages less is often not played at all


class _Option(NamedTuple):
    rules: HouseRules
    rounds: tuple[float, ...]  # the seconds of each, by arithmetic
    minutes: float


def fitted(
    session: Session, map_: Map, pace: Pace, minutes: int, progress: Progress = unwatched
) -> Proposal:
    """If nothing fits, the shortest game that there is: its forecast shows the overrun."""
    if minutes < 1:
        raise InputError(tr("A game needs at least one minute."))
    setup = figures.setup_of(session, map_)
    options = list(_options(session, setup, pace, minutes, part_of(progress, 0, 0)))
    tried: dict[HouseRules, Spread] = {}
    error = Spread(1, 1.1)  # of the arithmetic, at the last trial

    def rank(option: _Option) -> tuple[float, ...]:
        guessed = Spread(option.minutes * error.median, option.minutes * error.p95)
        return _rank(option, tried.get(option.rules, guessed), session.rules, minutes)

    for trial in range(_TRIALS):
        best = min(options, key=rank)
        if best.rules in tried:
            break
        part = part_of(progress, 0.7 * trial / _TRIALS, 0.7 * (trial + 1) / _TRIALS)
        games = figures.affordable(_TRIAL_GAMES, map_)
        on_trial = replace(setup, rules=best.rules)
        tried[best.rules] = took = figures.tried(on_trial, session, pace, games, part).minutes
        error = Spread(took.median / best.minutes, took.p95 / best.minutes)
    best = min((option for option in options if option.rules in tried), key=rank)
    proposed = replace(session, rules=best.rules, minutes=minutes)
    return figures.confirmed(proposed, map_, pace, part_of(progress, 0.7, 1))


def _rank(option: _Option, took: Spread, own: HouseRules, minutes: int) -> tuple[float, ...]:
    """Lower is better."""
    if took.median > minutes or took.p95 > OVERRUN * minutes:
        return (1, took.median)
    lost_rounds = sum(seconds < _SHORTEST_ROUND for seconds in option.rounds)
    total = sum(option.rounds) or 1
    skew = sum(abs(s / total - share) for s, share in zip(option.rounds, _SHARES, strict=True))
    unused = 1 - took.median / minutes
    return (0, lost_rounds, option.rules.war != own.war, unused + _BALANCE * skew)


def _options(
    session: Session, setup: Setup, pace: Pace, minutes: int, progress: Progress
) -> Iterator[_Option]:
    to_fill_the_map = len(setup.values) / len(setup.castles) / max(pace.right, 0.1)
    most = min(ceil(1.5 * to_fill_the_map), _MOST_TURNS)
    expansions = range(0, most + 1, ceil(most / _EXPANSIONS_TRIED))
    wars = dict.fromkeys((session.rules.war, "together"))
    own = replace(session.rules, question_limit=0)
    prizes = ("1", "2+1") if own.guesses == "ask" else (own.division_picks,)
    for turns, picks, war in product(expansions, prizes, wars):
        progress(0)
        rules = replace(own, expansion_turns=turns, division_picks=picks, war=war, war_turns=1)
        left = steps_left(referee.start(replace(setup, rules=rules)), pace.skill)
        # A round's cards are counted apart, so that a war is a multiple of its turn.
        expansion, division, war_turn = (
            pace.seconds(left[round_]._replace(rounds=0), session) if round_ in left else 0
            for round_ in (Round.EXPANSION, Round.DIVISION, Round.WAR)
        )
        room = max(0, 1.3 * 60 * minutes - expansion - division) / max(war_turn, 1)
        for war_turns in range(min(ceil(room) + 1, _MOST_TURNS) + 1):
            rounds = (expansion, division, war_turns * war_turn)
            cards = pace.card * (1 + 2 * sum(map(bool, rounds)))
            if any(rounds):
                total = (sum(rounds) + cards) / 60
                yield _Option(replace(rules, war_turns=war_turns), rounds, total)
