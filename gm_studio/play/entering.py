"""The teams' answers to the question at hand: entering, marking and checking them."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.play import journal as j
from gm_studio.play.deck import Card
from gm_studio.play.table import OPEN, UNREVEALED, Asking, Stage, Table


def entered(table: Table, entry: j.Enter) -> Table:
    asking = asking_at(table, *OPEN)
    check_entries(asking, [entry.team], [entry.answer] if entry.answer else [])
    return replace(table, asking=_with_entry(asking, entry))


def with_phone_answers(table: Table, answers: Iterable[tuple[int, j.Enter]]) -> Table:
    """Those that still belong, each with its question's number, after an undo or a redo."""
    if (asking := table.asking) is None or table.stage not in UNREVEALED:
        return table
    for question, entry in answers:
        is_asked = question == asking.number and entry.team in asking.teams
        if is_asked and not asking.is_overruled(entry.team):
            asking = _with_entry(asking, entry)
    return table if asking is table.asking else replace(table, asking=asking)


def _with_entry(asking: Asking, entry: j.Enter) -> Asking:
    team, answer = entry.team, entry.answer
    entries = {by: given for by, given in asking.entries.items() if by != team}
    if answer is not None:
        entries[team] = answer
    marks = {by: mark for by, mark in asking.marks.items() if by != team}
    by_phone = asking.by_phone | {team} if entry.is_by_phone else asking.by_phone - {team}
    return replace(asking, entries=entries, marks=marks, by_phone=by_phone)


def judged(table: Table, team: str, *, is_right: bool) -> Table:
    asking = asking_at(table, *OPEN)
    check_marks(asking, [team])
    return replace(table, asking=replace(asking, marks={**asking.marks, team: is_right}))


def check_entries(asking: Asking, teams: Iterable[str], entries: Iterable[str]) -> None:
    if not set(teams) <= set(asking.teams):
        raise Refusal(tr("Only the teams that were asked may answer."))
    card = card_of(asking)
    for entry in entries:
        card.kind.check(card.question, entry)


def check_marks(asking: Asking, teams: Collection[str]) -> None:
    check_entries(asking, teams, ())
    if teams and not card_of(asking).kind.can_be_marked:
        raise Refusal(tr("Such an answer is entered, not marked."))


def check_judged(table: Table, asking: Asking) -> None:
    if not asking.is_void and (near := asking.near_misses):
        teams = tr.listed(table.names[team] for team in near)
        raise Refusal(
            tr("The answer of {teams} is a near miss: mark it right or wrong.", teams=teams)
        )


def asking_at(table: Table, *stages: Stage) -> Asking:
    if table.asking is None or table.stage not in stages:
        raise Refusal(tr("There is no question at that step now."))
    return table.asking


def card_of(asking: Asking) -> Card:
    if asking.card is None:
        raise Refusal(tr("The questions have run out: add a pack, or ask one aloud."))
    return asking.card
