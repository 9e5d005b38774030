"""Escape in words. A colour is the subject, since a name may be one player's or a team's."""

from collections.abc import Mapping

from gm_studio.content.language import Voice, spoken
from gm_studio.content.layout import EscapeRules
from gm_studio.engines.escape.state import Action, Expects, State
from gm_studio.play.escape.board import COLOUR_NAMES
from gm_studio.play.view import HowTo

_HEADLINES = {
    Expects.MOVE: spoken("{player} ({colour}): step or swap"),
    Expects.SECOND_STEP: spoken("{player} ({colour}): a second step, or pass"),
    Expects.OBSTACLE: spoken("{player} ({colour}): place or shift an obstacle"),
    Expects.QUIZ: spoken("{player} ({colour}): a question first"),
}
_VERDICTS = {
    ("turn", True): spoken("{colour} is right, and earns the turn."),
    ("turn", False): spoken("{colour} is wrong, and loses the turn."),
    ("obstacle", True): spoken("{colour} is right, and may block."),
    ("obstacle", False): spoken("{colour} is wrong, and may not block this turn."),
}


def headline(state: State, player: str, say: Voice) -> str:
    assert state.expects
    return say(_HEADLINES[state.expects], player=player, colour=say(COLOUR_NAMES[state.player]))


def standing(steps: int | None, say: Voice) -> str:
    if steps is None:
        return say("walled in")
    return say.n(steps, "{n} step to go", "{n} steps to go") if steps else say("escaped")


def sentences(
    before: State, action: Action, after: State, players: Mapping[str, str], say: Voice
) -> list[str]:
    """`players` leads from a colour to its player's name."""
    said = [_deed(before, action, _subject(before.player, players, say), say)]
    if after.expects is None and action.do != "draw":
        said.append(_ending(after, players, say))
    return said


def _subject(colour: str, players: Mapping[str, str], say: Voice) -> str:
    name = say(COLOUR_NAMES[colour])
    return name if players.get(colour, name) == name else f"{name} ({players[colour]})"


def _ending(state: State, players: Mapping[str, str], say: Voice) -> str:
    if not state.winner:
        return say("The turns are used up with equal paths: a draw.")
    colour = _subject(state.winner, players, say)
    if state.characters[state.winner] in state.grid.finish:
        return say("{colour} escapes!", colour=colour)
    return say("The turns are used up, and {colour} is nearest the finish.", colour=colour)


def _deed(state: State, action: Action, subject: str, say: Voice) -> str:
    name = state.grid.name
    words = {"colour": subject, "cell": name(max(action.to, 0))}
    match action.do:
        case "step":
            return say("{colour} steps to {cell}.", **words)
        case "swap":
            return say("{colour} swaps with the obstacle on {cell}.", **words)
        case "place":
            return say("{colour} places an obstacle on {cell}.", **words)
        case "shift":
            words["source"] = name(action.source)
            return say("{colour} shifts an obstacle from {source} to {cell}.", **words)
        case "quiz":
            return say(_VERDICTS[state.rules.quiz_gate, bool(action.right)], **words)
        case "draw":
            return say("The game ends as a draw.")
    if state.expects is Expects.MOVE:
        return say("{colour} has no step, and passes.", **words)
    return say("{colour} passes.", **words)


def how_to(rules: EscapeRules, say: Voice, *, asks_all: bool = False) -> HowTo:
    move = (
        say("Step one cell, in any direction, or swap with your own obstacle next to you.")
        if rules.directions == 8
        else say("Step one cell, but not diagonally, or swap with your own obstacle next to you.")
    )
    block = [
        say("Then place an obstacle, or shift one of yours.")
        if rules.shift == "own"
        else say("Then place an obstacle, or shift any that stands."),
        say("A row holds at most {limit}.", limit=rules.row_limit),
    ]
    if rules.quiz_gate == "turn":
        block.append(say("A right answer earns the turn."))
    elif rules.quiz_gate == "obstacle":
        block.append(say("Only a right answer lets you block."))
    if asks_all and rules.quiz_gate != "off":
        block.append(say("All answer, but only the answer of the player at it counts."))
    win = say("The first to reach the finish wins. Yellow begins with two steps.")
    if rules.turn_limit:
        win += " " + say.n(
            rules.turn_limit,
            "After {n} turn each, the nearest wins.",
            "After {n} turns each, the nearest wins.",
        )
    return HowTo(
        say.n(rules.obstacles, "{n} obstacle each", "{n} obstacles each"),
        say("Escape"),
        ((say("Move"), move), (say("Block"), " ".join(block)), (say("Escape"), win)),
    )
