"""Carries out a phone's message. A team's can only answer and pick, and only for itself."""

from typing import Any, Protocol

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.phones.views import remote_step
from gm_studio.play import journal as j
from gm_studio.play.clock import MORE_SECONDS, Clock
from gm_studio.play.runner import Pick, Runner, Source, Submission

Message = dict[str, Any]


class Controls(Protocol):
    """What only the window can do."""

    def press(self) -> None: ...

    def undo(self) -> None: ...

    def big_button_words(self) -> str: ...

    def suspense(self) -> float:
        """The seconds until the board tells the answer, or who has won."""


def carry_out(runner: Runner, controls: Controls, team: str | None, message: Message) -> None:
    """The team None is the remote. Raises Refusal."""
    if team is None:
        _for_remote(runner, controls, message)
        return
    match message:
        case {"do": "answer", "question": int(question), "value": str(value)}:
            runner.submit(Submission(question, team, value, Source.PHONE))
        case {"do": "pick", "step": int(step)}:
            _pick(runner, step, team, message)
        case _:
            raise _not_understood(runner)


def _for_remote(runner: Runner, controls: Controls, message: Message) -> None:
    game = runner.game
    teams = dict(enumerate(game.table.names))
    match message:
        case {"do": "press" | "undo" | "pick", "step": int(step)} if step != remote_step(game):
            raise Refusal(tr("The game has moved on."))
        case {"do": "press", "step": int()}:
            controls.press()
        case {"do": "undo", "step": int()}:
            controls.undo()
        case {"do": "pick", "step": int()}:
            _pick(runner, game.history.step, None, message)
        case {"do": "more_time" | "pause"} if game.clock is None:
            raise Refusal(tr("There is no clock now."))
        case {"do": "more_time"}:
            runner.change_clock(lambda clock, now: clock.extended(MORE_SECONDS, now))
        case {"do": "pause"}:
            runner.change_clock(Clock.toggled)
        case {"do": "blank"}:
            runner.set_blank(not game.blank)
        case {"do": "peek"}:
            pass  # it changes nothing: the hub answers with the secret
        case {
            "do": "enter",
            "question": int(question),
            "team": int(at),
            "value": str() | None as value,
        } if at in teams:
            runner.submit(Submission(question, teams[at], value, Source.REMOTE))
        case {"do": "mark", "question": int(question), "team": int(at), "right": bool(right)} if (
            at in teams
        ):
            runner.mark(question, teams[at], is_right=right)
        case {"do": "key", "question": int(question), "value": str(value)}:
            if question != runner.question or not (card := game.card):
                raise Refusal(tr("That answer was for another question."))
            key = card.kind.read(card.question, value, game.host.say.language)
            runner.do(j.Rekey((key,) if key else ()))
        case _:
            raise _not_understood(runner)


def _pick(runner: Runner, step: int, team: str | None, message: Message) -> None:
    match {"from": None} | message:
        case {"place": int() | None as place, "from": int() | None as source}:
            runner.pick(Pick(step, team, place, source))
        case _:
            raise _not_understood(runner)


def _not_understood(runner: Runner) -> Refusal:
    say = runner.game.host.say
    return Refusal(say("That was not understood. Reload the page."))
