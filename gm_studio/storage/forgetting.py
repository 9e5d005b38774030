"""What must change so that a game, a class, its old name or a pupil is forgotten.

Each works on the library and on a backup, which may be of an earlier revision.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from gm_studio.content.school_class import SchoolClass, class_id
from gm_studio.content.session import MAX_NAME, TEAM_NAMES, Session
from gm_studio.storage.overview import session_in
from gm_studio.storage.tables import as_json

Run = Callable[..., Iterable[Any]]  # SQL, and its values
Statement = tuple[str, tuple[Any, ...]]
Erasure = Callable[[Run], Iterator[Statement]]  # only reads

_VERSIONS = "SELECT id, document FROM versions WHERE shelf = 'sessions'"
_PLANS = "SELECT id, document FROM games JOIN plans ON game_id = id WHERE group_name = ?"


def names_in_plan(plan: str) -> set[str]:
    return _names(filter(None, [_session_of(plan)]))


def of_game(id_: int, started: float, names: set[str]) -> Erasure:
    """With its names in the sessions' versions, unless a saved session still holds them."""

    def statements(run: Run) -> Iterator[Statement]:
        rows = "FROM games WHERE id = ? AND started = ?"  # an id alone may be another game's
        if list(run(f"SELECT 1 {rows}", (id_, started))):
            yield f"DELETE {rows}", (id_, started)
        gone = names - _names(session for _, session in _sessions(run, "sessions"))
        for version, session in _sessions(run, "versions"):
            if gone & _names([session]):
                yield _rewriting("versions", version, _without(session, gone))

    return statements


def of_class(name: str) -> Erasure:
    """With its games. Its sessions stay, without the class and its pupils."""

    def statements(run: Run) -> Iterator[Statement]:
        for game, _ in run(_PLANS, (class_id(name),)):
            yield "DELETE FROM games WHERE id = ?", (game,)
        for table, id_, session in _sessions_of(run, name):
            yield _rewriting(table, id_, _without(session, _names([session])))
        if _class(run, name):
            yield "DELETE FROM classes WHERE id = ?", (class_id(name),)

    return statements


def of_class_name(name: str, new: str) -> Erasure:
    """Its games and sessions follow. So do the backups, or forgetting it would miss them."""
    old_id, new_id = class_id(name), class_id(new)

    def statements(run: Run) -> Iterator[Statement]:
        for game, plan in list(run(_PLANS, (old_id,))):
            yield "UPDATE games SET group_name = ? WHERE id = ?", (new_id, game)
            if played := _session_of(plan):
                yield _replanning(game, plan, replace(played, group=new))
                title = "substr(title, 1, length(title) - ?) || ?"  # it ends with the class
                yield (
                    f"UPDATE games SET title = {title} WHERE id = ?",
                    (len(played.group), new, game),
                )
        for table, id_, session in _sessions_of(run, name):
            yield _rewriting(table, id_, replace(session, group=new))
        if kept := _class(run, name):
            values = new_id, new, as_json(replace(kept, title=new)), old_id
            yield (
                "UPDATE OR IGNORE classes SET id = ?, title = ?, document = ? WHERE id = ?",
                values,
            )

    return statements


def of_pupil(name: str, pupil: str) -> Erasure:
    """The class's games stay, but for those in `games_named_after`."""
    names = {pupil, pupil[:MAX_NAME].rstrip()}

    def others(team: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in team if each != pupil)

    def statements(run: Run) -> Iterator[Statement]:
        named = games_named_after(run, name, pupil)
        for game, plan in list(run(_PLANS, (class_id(name),))):
            if game in named:
                yield "DELETE FROM games WHERE id = ?", (game,)
            elif (played := _session_of(plan)) and pupil in _names([played]):
                yield _replanning(game, plan, _without(played, {pupil}))
        for table, id_, session in _sessions_of(run, name):
            if names & _names([session]):
                yield _rewriting(table, id_, _without(session, names))
        if (kept := _class(run, name)) and pupil in kept.pupils:
            kept = replace(kept, teams=tuple(map(others, kept.teams)), absent=others(kept.absent))
            yield _rewriting("classes", kept.id, kept)

    return statements


def games_named_after(run: Run, name: str, pupil: str) -> set[int]:
    """The class's games in which a player or a team has the pupil's name, as every step does."""
    player = pupil[:MAX_NAME].rstrip()
    renamed = "SELECT 1 FROM journal WHERE game_id = ? AND instr(entry, ?) LIMIT 1"
    return {
        game
        for game, plan in list(run(_PLANS, (class_id(name),)))
        if ((session := _session_of(plan)) and any(t.name == player for t in session.teams))
        or list(run(renamed, (game, f'"name":{as_json(player)}')))
    }


def pupils_on_record(run: Run, name: str) -> set[str]:
    """Also those who have left the class, and are still in its games or sessions."""
    sessions = [session for _, _, session in _sessions_of(run, name)]
    sessions += filter(None, (_session_of(plan) for _, plan in run(_PLANS, (class_id(name),))))
    found = {member for session in sessions for team in session.teams for member in team.members}
    return found.union(kept.pupils) if (kept := _class(run, name)) else found


def _rewriting(table: str, id_: int | str, value: object) -> Statement:
    return f"UPDATE {table} SET document = ? WHERE id = ?", (as_json(value), id_)


def _replanning(game: int, plan: str, session: Session) -> Statement:
    parts: dict[str, Any] = msgspec.json.decode(plan, type=dict[str, msgspec.Raw])
    parts["session"] = session
    return "UPDATE plans SET document = ? WHERE game_id = ?", (as_json(parts), game)


def _has(run: Run, table: str) -> bool:
    return bool(list(run("SELECT 1 FROM sqlite_master WHERE name = ?", (table,))))


def _session_of(plan: str) -> Session | None:
    try:
        return session_in(plan)
    except msgspec.DecodeError:  # a damaged game must still be deletable
        return None


def _class(run: Run, name: str) -> SchoolClass | None:
    query = "SELECT document FROM classes WHERE id = ?"
    rows = list(run(query, (class_id(name),))) if _has(run, "classes") else []
    return msgspec.json.decode(rows[0][0], type=SchoolClass) if rows else None


def _sessions(run: Run, table: str) -> list[tuple[int | str, Session]]:
    query = _VERSIONS if table == "versions" else "SELECT id, document FROM sessions"
    rows = run(query) if _has(run, table) else ()
    return [(id_, msgspec.json.decode(text, type=Session)) for id_, text in rows]


def _sessions_of(run: Run, name: str) -> Iterator[tuple[str, int | str, Session]]:
    for table in "sessions", "versions":
        for id_, session in _sessions(run, table):
            if class_id(session.group) == class_id(name):
                yield table, id_, session


def _names(sessions: Iterable[Session]) -> set[str]:
    names = set()
    for session in sessions:
        names |= {session.group, *(n for t in session.teams for n in (t.name, *t.members))}
    return names - {"", *TEAM_NAMES}


def _without(session: Session, names: set[str]) -> Session:
    taken = {team.name for team in session.teams}
    numbers = (str(n) for n in range(1, 2 * len(taken) + 1))
    spare = (name for name in (*TEAM_NAMES, *numbers) if name not in taken)
    teams = tuple(
        replace(
            team,
            name=next(spare) if team.name in names else team.name,
            members=tuple(member for member in team.members if member not in names),
        )
        for team in session.teams
    )
    return replace(session, teams=teams, group="" if session.group in names else session.group)
