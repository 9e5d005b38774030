"""The steps of a game in a room. Pure: a table and a step give the next table, or a Refusal."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from gm_studio.content.kinds import DISTANCE, RIGHT_OR_WRONG, Judging
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal, sentence
from gm_studio.content.session import name_problem
from gm_studio.play import journal as j
from gm_studio.play.amending import replayed
from gm_studio.play.deck import Card
from gm_studio.play.entering import (
    asking_at,
    card_of,
    check_entries,
    check_judged,
    check_marks,
    entered,
    judged,
)
from gm_studio.play.host import NO_TURN, Action, Host, Prompt, Shortens
from gm_studio.play.table import OPEN, UNREVEALED, Asking, Stage, Table


def take_step(host: Host[Any], table: Table, step: j.Step, number: int) -> Table:
    before = table
    table = replace(table, said=(), label="", adjourned=False, shown=None)
    table = _take(host, table, step, number)
    if table.stage is Stage.REVEALED:
        table = replace(table, last_asked=table.asking)
    label = table.label or table.said[0].rstrip(".")
    return replace(table, label=label, clock_id=_clock_id(host, before, table, step, number))


def dealt(table: Table, card: Card, number: int) -> Table:
    asking = Asking(asking_at(table, *UNREVEALED).prompt, card, card.key, number=number)
    return replace(table, asking=asking, dealt=table.dealt | {card.identity})


def _left_in_pack(table: Table, prompt: Prompt) -> int:
    return sum(prompt.takes(card) for card in table.cards if card.identity not in table.dealt)


def _swap(host: Host[Any], table: Table, card: Card, number: int) -> Table:
    say, table = host.say, dealt(table, card, number)
    if (prompt := asking_at(table, *UNREVEALED).prompt).pack:
        table = replace(table, state=host.after_swap(table.state, _left_in_pack(table, prompt)))
    said = say("The question is asked aloud.") if card.is_aloud else say("The question is swapped.")
    return replace(table, stage=Stage.READY, said=(said,))


def judging_of(prompt: Prompt, card: Card | None) -> Judging:
    if card:
        return card.kind.judging
    return DISTANCE if prompt.wants == DISTANCE else RIGHT_OR_WRONG


def seconds_for(host: Host[Any], table: Table) -> int:
    if (asking := table.asking) is None:
        return host.seconds("pick")
    own = asking.card.question.seconds if asking.card else 0
    return own or host.seconds(judging_of(asking.prompt, asking.card))


def final_state(host: Host[Any], table: Table) -> Any:
    """None while anything is left to play. Only showing the standings is not."""
    if table.stage in UNREVEALED:
        return None
    state = _kept_short(host, table).state
    return None if host.prompt(state).round else state


def time_of_day(wall: float) -> str:
    return f"{datetime.fromtimestamp(wall):%H:%M}"


def _take(host: Host[Any], table: Table, step: j.Step, number: int) -> Table:
    say = host.say
    match step:
        case j.MoveOn():
            return _move_on(host, table)
        case j.Act(action, reason):
            return _act(host, table, action, reason)
        case j.Swap(card):
            return _swap(host, table, card, number)
        case j.Show():
            card_of(asking_at(table, Stage.READY))
            return replace(table, stage=Stage.SHOWN, label=say("Show the question"))
        case j.StartClock():
            asking_at(table, Stage.SHOWN)
            return replace(table, stage=Stage.TIMED, label=say("Start the clock"))
        case j.Enter(team):
            label = say("Answer of {team}", team=table.names.get(team))
            return replace(entered(table, step), label=label)
        case j.Judge(team, is_right):
            label = say("Answer of {team}", team=table.names.get(team))
            return replace(judged(table, team, is_right=is_right), label=label)
        case j.Amend():
            return _amend(host, table, step)
        case j.Reveal():
            return _reveal(host, table)
        case j.Rekey(key, in_pack):
            return _rekey(host, table, key, in_pack=in_pack)
        case j.Rename(team, name):
            if problem := name_problem(name, [n for t, n in table.names.items() if t != team]):
                raise Refusal(sentence(problem))
            said = host.renamed(table.names[team], name)
            return replace(table, names={**table.names, team: name}, said=(said,))
        case j.AddCards(title, cards):
            said = say.n(
                len(cards),
                "{n} question from {title} added.",
                "{n} questions from {title} added.",
                title=title,
            )
            table = _in_every_state(table, lambda state: host.with_cards(state, title, cards))
            return replace(table, cards=table.cards + cards, said=(said,))
        case j.Adjourn():
            return replace(
                table, adjourned=True, said=(say("The game is paused until next time."),)
            )
        case j.Reconvene():
            return replace(table, said=(say("The game goes on."),))
        case j.FinishBy(at):
            said = say("The game has no time limit.")
            if at:
                said = say("The game is to finish by {time}.", time=time_of_day(at))
            return replace(table, finish_by=at, said=(said,))
        case j.Shorten():
            return _shorten(host, table, step)
        case j.PlayOff():
            winners = host.winners(table.state)
            if table.stage is not Stage.FINAL or len(winners) < 2:
                raise Refusal(tr("A play-off is only for the tied winners of a game that is over."))
            asking = Asking(Prompt(DISTANCE, "", winners, is_duel=len(winners) == 2))
            said = say(
                "A play-off between {teams}.", teams=say.listed(table.names[t] for t in winners)
            )
            return replace(table, stage=Stage.READY, asking=asking, said=(said,))


def _move_on(host: Host[Any], table: Table) -> Table:
    say = host.say
    table = replace(table, label=say("Move on"), shown=table.revealed)
    if table.stage in (Stage.HOW_TO, Stage.REVEALED):
        return _follow_engine(host, table)
    if table.stage not in (Stage.TITLE, Stage.ROUND_OVER):
        raise Refusal(tr("This step is not done yet."))
    table = _kept_short(host, table)
    round_ = host.prompt(table.state).round
    return replace(table, stage=Stage.HOW_TO if round_ else Stage.FINAL, round=round_)


def _shorten(host: Host[Any], table: Table, cut: j.Shorten) -> Table:
    if not isinstance(host, Shortens):
        raise Refusal(tr("This game cannot be shortened."))
    say = host.say
    state, said = host.shorten(table.state, cut)
    table = _in_every_state(table, lambda each: host.shorten(each, cut)[0])
    table = replace(table, said=tuple(said), label=say("Shorten the game"))
    if table.stage in (Stage.PICKING, Stage.READY) and host.is_past_the_cut(state):
        return _follow_engine(host, table)
    if table.stage is Stage.ROUND_OVER:
        return _kept_short(host, table)
    return table


def _in_every_state(table: Table, change: Callable[[Any], Any]) -> Table:
    """For what is no action: a corrected question is settled again, and must keep it."""
    if asked := table.last_asked:
        asked = replace(asked, state_before=change(asked.state_before))
    asking = asked if table.stage is Stage.REVEALED else table.asking
    return replace(table, state=change(table.state), last_asked=asked, asking=asking)


def _kept_short(host: Host[Any], table: Table) -> Table:
    """Ends the rounds that have reached their cut, or their pack's end.

    Not at a reveal, which may yet be corrected.
    """

    def is_spent(prompt: Prompt) -> bool:
        return bool(prompt.pack) and not _left_in_pack(table, prompt)

    while (isinstance(host, Shortens) and host.is_past_the_cut(table.state)) or is_spent(
        host.prompt(table.state)
    ):
        table = _applied(host, table, host.end_action())
    return table


def _follow_engine(host: Host[Any], table: Table) -> Table:
    table = _kept_short(host, table)
    prompt = host.prompt(table.state)
    if prompt.round != table.round:
        return replace(table, stage=Stage.ROUND_OVER, asking=None)
    if prompt.wants == "nothing":
        return replace(table, stage=Stage.FINAL, asking=None)
    if prompt.wants == "pick":
        return replace(table, stage=Stage.PICKING, asking=None)
    return replace(table, stage=Stage.READY, asking=Asking(prompt))


def _applied(host: Host[Any], table: Table, action: Action) -> Table:
    state, said = host.apply(table.state, action, table.names)
    return replace(table, state=state, actions=(*table.actions, action), said=(*table.said, *said))


def _act(host: Host[Any], table: Table, action: Action, reason: str) -> Table:
    before = host.prompt(table.state)
    table = _applied(host, replace(table, shown=(table.state, action)), action)
    if reason:
        say = host.say
        first = say("{what}: {reason}", what=table.said[0].rstrip("."), reason=reason)
        table = replace(table, said=(first, *table.said[1:]))
    # A correction that leaves the engine waiting for the same thing interrupts nothing.
    after = host.prompt(table.state)
    resting = table.stage in (Stage.TITLE, Stage.HOW_TO, Stage.REVEALED, Stage.ROUND_OVER)
    undisturbed = after.round == before.round if resting else after == before
    # A pass may lead to the same choice in the next turn, which may lie past a cut.
    if (undisturbed and table.stage is not Stage.PICKING) or table.stage is Stage.TITLE:
        return table
    is_same_question = (after.wants, after.round) == (before.wants, before.round)
    if table.stage in UNREVEALED and is_same_question:
        return replace(table, asking=asking_at(table, *UNREVEALED).put_to(after))
    return _follow_engine(host, table)


def _reveal(host: Host[Any], table: Table) -> Table:
    asking, say = asking_at(table, *OPEN), host.say
    if not asking.key:
        raise Refusal(tr("Set the right answer first."))
    check_judged(table, asking)
    asking = replace(asking, state_before=table.state, actions_before=len(table.actions))
    table = replace(table, asking=asking, stage=Stage.REVEALED, label=say("The reveal"))
    return _settled(host, table, asking)


def _settled(host: Host[Any], table: Table, asking: Asking) -> Table:
    return _applied(host, table, host.answer_action(table.state, asking.answers))


def _amend(host: Host[Any], table: Table, step: j.Amend) -> Table:
    if (asked := table.last_asked) is None:
        raise Refusal(tr("No question has been revealed yet."))
    if not step.key:
        raise Refusal(tr("A question needs a right answer."))
    check_entries(asked, step.entries, [*step.key, *filter(None, step.entries.values())])
    check_marks(asked, step.marks)
    asked = replace(
        asked, key=step.key, entries=step.entries, marks=step.marks, is_void=step.is_void
    )
    check_judged(table, asked)
    say, before = host.say, host.prompt(table.state)
    state, kept, results = replayed(host, table, asked)
    said = [
        say("The last question is void.")
        if step.is_void
        else say("The last question is corrected.")
    ]
    if lost := len(table.actions) - asked.actions_before - len(kept):
        results.append(
            say.n(lost, "{n} later step is taken back.", "{n} later steps are taken back.")
        )
    actions = (*table.actions[: asked.actions_before], *kept)
    table = replace(table, state=state, actions=actions, last_asked=asked, said=(*said, *results))
    if step.in_pack:
        table = _with_pack_fix(table, asked, step.key)
    if table.stage is Stage.REVEALED:
        return replace(table, asking=asked)
    after = host.prompt(state)
    is_resting = table.stage in (Stage.HOW_TO, Stage.ROUND_OVER, Stage.FINAL)
    if after.round == before.round and is_resting:
        return table
    is_play_off = table.asking is not None and not table.asking.prompt.round
    if after == before and table.asking and not is_play_off:
        return table
    if after.round != before.round:
        table = replace(table, round=asked.prompt.round)
    return _follow_engine(host, table)


def _with_pack_fix(table: Table, asking: Asking, key: tuple[str, ...]) -> Table:
    card = card_of(asking)
    if (corrected := card.kind.with_key(card.question, key)) is None:
        raise Refusal(tr("A pack holds one right answer for such a question."))
    return replace(table, pack_fixes=(*table.pack_fixes, (card, corrected)))


def _rekey(host: Host[Any], table: Table, key: tuple[str, ...], *, in_pack: bool) -> Table:
    asking, say = asking_at(table, *UNREVEALED, Stage.REVEALED), host.say
    if not key:
        raise Refusal(tr("A question needs a right answer."))
    check_entries(asking, (), key)
    # The room reads this sentence, perhaps before the reveal, so it names no answer.
    if not asking.key:
        said = say("The right answer is set.")
    elif set(key) > set(asking.key):
        said = say("Another option is accepted as right.")
    else:
        said = say("The answer key is corrected.")
    if in_pack:
        said = say("The answer key is corrected, in the pack too.")
        table = _with_pack_fix(table, asking, key)
    asking = replace(asking, key=key)
    table = replace(table, asking=asking, said=(said,))
    if table.stage is not Stage.REVEALED:
        return table
    check_judged(table, asking)
    earlier, later = table.actions[: asking.actions_before], table.actions[asking.actions_before :]
    table = _settled(host, replace(table, state=asking.state_before, actions=earlier), asking)
    for action in later[1:]:
        table = _applied(host, table, action)
    return table


def _clock_id(
    host: Host[Any], before: Table, after: Table, step: j.Step, number: int
) -> int | None:
    if after.stage is Stage.TIMED:
        return number if before.stage is not Stage.TIMED else before.clock_id
    if after.stage is not Stage.PICKING or not host.seconds("pick"):
        return None
    old, new = host.prompt(before.state), host.prompt(after.state)
    if new.turn == NO_TURN:
        return None
    is_next = old != new if new.turn is None else old.turn != new.turn
    is_new_pick = before.stage is not Stage.PICKING or (isinstance(step, j.Act) and is_next)
    return number if is_new_pick else before.clock_id
