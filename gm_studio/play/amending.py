"""Settling a revealed question again, with the later actions that still make sense."""

from typing import Any

from gm_studio.content.problems import Refusal
from gm_studio.play.host import Action, Host, Prompt, WithdrawsTeams
from gm_studio.play.table import Asking, Table


def replayed(host: Host[Any], table: Table, asked: Asking) -> tuple[Any, list[Action], list[str]]:
    """The state, the actions from the question on, and the sentences of the question itself."""
    first, *later = table.actions[asked.actions_before :]
    was = host.apply(asked.state_before, first, table.names)[0]
    kept = [host.answer_action(asked.state_before, asked.answers)]
    state, said = host.apply(asked.state_before, kept[0], table.names)
    for action in later:
        then, now = host.prompt(was), host.prompt(state)
        was = host.apply(was, action, table.names)[0]
        # A move may be legal and yet another team's now. A correction is in nobody's turn.
        is_move = _turn(host.prompt(was)) != _turn(then)
        stands = isinstance(host, WithdrawsTeams) and host.is_about_presence(action)
        if _turn(now) == _turn(then) or not is_move or stands:
            try:
                state = host.apply(state, action, table.names)[0]
            except Refusal:
                continue
            kept.append(action)
    return state, kept, said


def _turn(prompt: Prompt) -> object:
    return prompt.wants, prompt.round, prompt.teams, prompt.verb, prompt.turn
