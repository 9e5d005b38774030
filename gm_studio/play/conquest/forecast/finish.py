"""When a running game will end, and how to end it in time."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from msgspec.structs import replace

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.engines.conquest.outlook import steps_left
from gm_studio.engines.conquest.simulation import Steps
from gm_studio.engines.conquest.state import Round, State
from gm_studio.play import journal as j
from gm_studio.play.conquest import shortening
from gm_studio.play.conquest.forecast.pace import PICKS, Pace
from gm_studio.play.finish import Finish, Offer
from gm_studio.play.game import Game
from gm_studio.play.host import Action
from gm_studio.play.table import Stage
from gm_studio.storage.games import Row
from gm_studio.storage.tables import as_json

_NEW_LESSON = 30 * 60  # seconds without a step, after which the session's minutes start afresh
_PAUSE = 120  # seconds beyond the clock; what a step takes over that says nothing of the pace
_LEEWAY = 60  # seconds late, before shortening is offered
# How much of this game must be seen before it counts as much as the pace that was expected.
_TRUSTED_SECONDS, _TRUSTED_ANSWERS = 200, 20
_START = as_json(j.MoveOn())


def expected_finish(game: Game, pace: Pace, earlier: Sequence[Row] = ()) -> Finish:
    table, session, now = game.table, game.plan.session, game.time.wall()
    rows = dropwhile(lambda row: row.entry != _START, (*earlier, *game.rows))
    times = [] if table.stage is Stage.TITLE else [row.at for row in rows]
    pace = pace._replace(right=_share_right(table.actions, pace))
    # A question counts once it is settled, so the pace is measured up to the last thing logged.
    settled = game.history.log[-1].at if game.history.log and times else now
    tempo = _tempo(game, pace, [at for at in times if at <= settled])
    a_question = pace.seconds(Steps(choices=1, letters=len(session.teams)), session)
    counted_from = min(now, max(settled, now - tempo * a_question))
    cards = {Stage.TITLE: 3, Stage.HOW_TO: 2, Stage.ROUND_OVER: 3}.get(table.stage, 1)

    def finish(cut: j.Shorten) -> float:
        left = sum(pace.seconds(steps, session) for steps in _left(table.state, cut, pace))
        return max(now, counted_from + tempo * (left + cards * pace.card))

    expected, due = finish(shortening.cut_of(table.state)), _due(game, times, now)
    if due is None or expected <= due + _LEEWAY:
        return Finish(expected, due)
    cuts = [] if table.state.round is Round.OVER else list(shortening.cuts(table.state))
    if not cuts:
        return Finish(expected, due, is_late=True)
    # The gentlest that is in time, or else the deepest.
    cut = cuts[bisect_left(cuts, True, hi=len(cuts) - 1, key=lambda cut: finish(cut) <= due)]
    words = " ".join(shortening.sentences(table.state, cut, tr))
    return Finish(expected, due, is_late=True, offer=Offer(cut, words, finish(cut)))


def _left(state: State, cut: j.Shorten, pace: Pace) -> list[Steps]:
    setup = replace(state.setup, rules=shortening.rules_under(cut, state.rules))
    is_cut = cut != j.Shorten(state.rules.expansion_turns, 0, state.rules.war_turns)
    left = steps_left(replace(state, setup=setup), pace.skill, cut.free_lands, is_cut=is_cut)
    return list(left.values())


def _due(game: Game, times: Sequence[float], now: float) -> float | None:
    breaks = [late for early, late in pairwise((*times, now)) if late - early > _NEW_LESSON]
    chosen, minutes = game.table.finish_by, game.plan.session.minutes
    if chosen and not (breaks and chosen < breaks[-1]):
        return chosen
    if chosen == 0 or not minutes:
        return None
    return (breaks[-1] if breaks else next(iter(times), now)) + 60 * minutes


def _tempo(game: Game, pace: Pace, times: Sequence[float]) -> float:
    """How many times slower than that pace this game has been."""
    longest = _PAUSE + max(game.host.seconds(step) for step in ("pick", RIGHT_OR_WRONG, DISTANCE))
    gaps = (late - early for early, late in pairwise(times))
    took = sum(min(gap, longest) for gap in gaps if 0 < gap <= _NEW_LESSON)
    rounds = game.host.rounds(game.table.state)
    begun = rounds.index(game.table.round) + 0.5 if game.table.round else 0
    done = _steps_of(game.table.actions)._replace(rounds=begun if took else 0)
    usual = pace.seconds(done, game.plan.session)
    # Trust grows with the square, so that the first few steps hardly move the finish.
    return (took * usual + _TRUSTED_SECONDS**2) / (usual**2 + _TRUSTED_SECONDS**2)


def _steps_of(actions: Sequence[Action]) -> Steps:
    choices, guesses = (
        [a["answers"] for a in actions if a["do"] == do] for do in ("quiz", "guess")
    )
    picks = sum(action["do"] in PICKS for action in actions)
    return Steps(picks, len(choices), len(guesses), sum(map(len, choices)), sum(map(len, guesses)))


def _share_right(actions: Sequence[Action], pace: Pace) -> float:
    marks = [
        answer in action["correct"]
        for action in actions
        if action["do"] == "quiz"
        for answer in action["answers"].values()
    ]
    return (sum(marks) + _TRUSTED_ANSWERS * pace.right) / (len(marks) + _TRUSTED_ANSWERS)
