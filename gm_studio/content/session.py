"""A session: everything that is chosen before a game starts."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import replace

from gm_studio.content.castles import place_castles
from gm_studio.content.games import DEFAULT_GAME, GAME_IDS, game_type
from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.content.layout import EscapeRules, Layout, play_problems
from gm_studio.content.map import Map
from gm_studio.content.map_languages import land_called
from gm_studio.content.problems import Problem, repeated
from gm_studio.content.words import fold

MIN_TEAMS, MAX_TEAMS = 2, 8
MAX_NAME = 30
MAX_PICKED = 500
SYMBOLS = ("triangle", "square", "diamond", "star", "cross", "heart", "moon", "ring")
TEAM_NAMES = ("Foxes", "Whales", "Owls", "Frogs", "Bees", "Robins", "Wolves", "Jays")

Seconds = Annotated[int, Meta(ge=0, le=3600)]
Rules = TypeVar("Rules", bound=Struct)


class Team(Struct, frozen=True, omit_defaults=True):
    name: str
    symbol: str = ""  # each symbol has a colour of its own
    castle: str = ""
    computer: Literal["", "easy", "medium", "hard"] = ""  # who plays this seat, in Escape
    members: tuple[str, ...] = ()


class Timers(Struct, frozen=True, omit_defaults=True):
    """Zero is no clock."""

    choice_seconds: Seconds = 20
    choosing_seconds: Seconds = 0

    def of(self, step: str) -> int:
        is_question = step in (RIGHT_OR_WRONG, "choice")  # the second is its name in scripts
        return self.choosing_seconds if step == "pick" else self.choice_seconds * is_question


class Selection(Struct, frozen=True, omit_defaults=True):
    """Which questions are dealt: the picked ones in order, then the packs', then the spare ones."""

    # Each a pack's id and a question's.
    picked: Annotated[tuple[tuple[str, str], ...], Meta(max_length=MAX_PICKED)] = ()
    # Of the session's packs, only questions with one of these; empty lets all through.
    tags: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = ()
    spare_packs: tuple[str, ...] = ()


class Session(Struct, frozen=True, omit_defaults=True):
    map: str = ""
    packs: tuple[str, ...] = ()
    teams: tuple[Team, ...] = ()
    game: str = DEFAULT_GAME
    id: str = ""
    title: str = ""
    description: str = ""
    group: str = ""
    language: str = "en"
    rules: HouseRules = HouseRules()
    timers: Timers = Timers()
    selection: Selection = Selection()
    minutes: Annotated[int, Meta(ge=0, le=600)] = 0  # that the lesson has for it; zero is no limit
    # Of Escape, in place of `map` and `rules`:
    layout: str = ""
    escape_rules: EscapeRules | None = None  # the layout's own, if None
    dice: bool = True  # otherwise the colours go by the order of the teams
    # Of any other game, as keys with values: see `rules_as`.
    game_rules: tuple[tuple[str, str | int | bool], ...] = ()

    def __post_init__(self) -> None:
        if self.game not in GAME_IDS:
            raise ValueError(tr("there is no game “{game}”", game=self.game))

    def rules_as(self, shape: type[Rules]) -> Rules:
        return convert(dict(self.game_rules), shape)

    def with_rules(self, rules: Struct) -> "Session":
        return replace(self, game_rules=tuple(to_builtins(rules).items()))

    @property
    def all_packs(self) -> tuple[str, ...]:
        picked = (pack_id for pack_id, _ in self.selection.picked)
        return tuple(dict.fromkeys((*picked, *self.packs, *self.selection.spare_packs)))

    def with_packs(self, new_id: Callable[[str], str | None]) -> "Session":
        """With each pack under another id, wherever it is named. None leaves it out."""

        def renamed(ids: Sequence[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(filter(None, map(new_id, ids))))

        old = self.selection
        picked = tuple((new, id_) for pack_id, id_ in old.picked if (new := new_id(pack_id)))
        selection = replace(old, picked=picked, spare_packs=renamed(old.spare_packs))
        return replace(self, packs=renamed(self.packs), selection=selection)

    def with_boards(self, new_ids: Mapping[tuple[str, str], str]) -> "Session":
        """With its map and layout under the new ids, which are given by shelf and old id."""
        return replace(
            self,
            map=new_ids.get(("maps", self.map), self.map),
            layout=new_ids.get(("layouts", self.layout), self.layout),
        )


def without_pupils(
    session: Session, typed: Collection[str], spare: Sequence[str], *, keep_teams: bool = True
) -> Session:
    """For sharing: no class, no members, and a `spare` name for each `typed` one that is personal.

    That is the name of a person who plays alone, or of a team named after a pupil or the class.
    """
    members = (member for team in session.teams for member in team.members)
    personal = _words_in(" ".join((session.group, *members)))
    stand_ins = iter(spare)

    def name_of(team: Team) -> str:
        is_person = game_type(session.game).seats_people(session) and not team.computer
        is_personal = is_person or not keep_teams or personal & _words_in(team.name)
        return next(stand_ins) if team.name in typed and is_personal else team.name

    teams = tuple(replace(team, name=name_of(team), members=()) for team in session.teams)
    return replace(session, group="", teams=teams)


def with_pupils_of(own: Session, returned: Session) -> Session:
    """A session that was shared without its pupils gets them back when it comes home."""
    has_pupils = returned.group or any(team.members for team in returned.teams)
    if has_pupils or len(returned.teams) != len(own.teams):
        return returned
    typed = [team.name for team in own.teams if team.name not in TEAM_NAMES]
    left_out = without_pupils(own, typed, [""] * len(typed)).teams
    teams = tuple(
        replace(team, name=team.name if shared.name else mine.name, members=mine.members)
        for team, mine, shared in zip(returned.teams, own.teams, left_out, strict=True)
    )
    return replace(returned, group=own.group, teams=teams)


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


def name_problem(name: str, others: Sequence[str]) -> str | None:
    if not name.strip():
        return tr("a team needs a name")
    if len(name) > MAX_NAME:
        return tr("a team's name has at most {limit} characters", limit=MAX_NAME)
    if fold(name) in map(fold, others):
        return tr("two teams are named “{name}”", name=name)
    return None


def team_problems(teams: Sequence[Team]) -> Iterator[Problem]:
    """With their names and symbols."""
    for at, team in enumerate(teams):
        if problem := name_problem(team.name, [other.name for other in teams[:at]]):
            yield Problem(problem, ("teams", at, "name"))
        if team.symbol and team.symbol not in SYMBOLS:
            yield Problem(
                tr("a symbol is one of: {symbols}", symbols=", ".join(SYMBOLS)),
                ("teams", at, "symbol"),
            )
    for at in repeated(team.symbol for team in teams):
        if symbol := teams[at].symbol:
            message = tr("two teams have the symbol “{symbol}”", symbol=symbol)
            yield Problem(message, ("teams", at, "symbol"))


def on_map(teams: Sequence[Team], map_: Map, language: str = "") -> tuple[Team, ...]:
    """Each castle under its land's own name, if it was named by a former or translated one."""
    return tuple(replace(team, castle=land_called(map_, team.castle, language)) for team in teams)


def session_problems(session: Session, map_: Map) -> Iterator[Problem]:
    teams = on_map(session.teams, map_, session.language)
    if not MIN_TEAMS <= len(teams) <= MAX_TEAMS:
        yield Problem(
            tr("a game has {least} to {limit} teams", least=MIN_TEAMS, limit=MAX_TEAMS), ("teams",)
        )
        return
    if len(teams) > len(map_.lands):
        yield Problem(
            tr("the map has too few lands for {count} castles", count=len(teams)), ("teams",)
        )
    yield from team_problems(teams)
    for at, team in enumerate(teams):
        if team.castle and team.castle not in map_.names:
            yield Problem(
                tr("the map has no land named “{castle}”", castle=team.castle),
                ("teams", at, "castle"),
            )
    for at in repeated(team.castle for team in teams):
        if land := teams[at].castle:
            yield Problem(
                tr("two teams have the castle “{land}”", land=land), ("teams", at, "castle")
            )


def as_played(session: Session, layout: Layout) -> Layout:
    return replace(layout, rules=session.escape_rules or layout.rules)


def escape_problems(session: Session, layout: Layout) -> Iterator[Problem]:
    names = [team.name for team in session.teams]
    if len(names) not in (2, 3):
        yield Problem(tr("Escape has 2 or 3 players"), ("teams",))
        return
    for at, name in enumerate(names):
        if problem := name_problem(name, names[:at]):
            yield Problem(problem, ("teams", at, "name"))
    for unplayable in play_problems(as_played(session, layout), len(names)):
        yield Problem(tr("on this layout, {message}", message=unplayable.message), ("layout",))


def seated(teams: Sequence[Team], map_: Map) -> tuple[Team, ...]:
    """The teams, each with a symbol and a castle."""
    spare = (symbol for symbol in SYMBOLS if all(team.symbol != symbol for team in teams))
    castles = place_castles(map_, [team.castle for team in on_map(teams, map_)])
    return tuple(
        replace(team, symbol=team.symbol or next(spare), castle=castle)
        for team, castle in zip(teams, castles, strict=True)
    )
