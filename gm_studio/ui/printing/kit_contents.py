"""What a session's kit is made from, and what each game adds to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Literal, NamedTuple, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from gm_studio.content.games import game_module
from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import Voice
from gm_studio.content.progress import Progress
from gm_studio.content.session import Session
from gm_studio.play.deck import Card
from gm_studio.play.journal import Plan
from gm_studio.play.opening import GAMES
from gm_studio.storage.library import Library
from gm_studio.ui.drawing.pages import Pages

_MARGIN = 1.25
Shape = Literal["circle", "character", "obstacle"]


class Side(NamedTuple):
    name: str
    symbol: str


class KitContents(NamedTuple):
    plan: Plan
    needed: dict[str, int]  # questions for a long game, by judging
    cards: dict[str, list[Card]]  # those that are printed, in the game's groups
    pictures: dict[str, bytes]

    @property
    def say(self) -> Voice:
        return Voice(self.plan.session.language)

    @property
    def game(self) -> "GameKit":
        return kit_of(self.plan.session.game)

    @property
    def teams(self) -> list[Side]:
        return self.game.teams(self.plan)

    @property
    def all_cards(self) -> list[Card]:
        return [card for group in self.cards.values() for card in group]


class GameKit(ABC):
    """A game's part of the kit. Its `paper.py` has one, as KIT. It holds no state."""

    has_own_answer_sheets = False  # in place of letter cards and slips

    @abstractmethod
    def part_names(self) -> dict[str, str]:
        """For the game master, of the parts that go by another name in this game."""

    @abstractmethod
    def teams(self, plan: Plan) -> list[Side]: ...

    @abstractmethod
    def draw_rules(self, pages: Pages, contents: KitContents) -> None: ...

    @abstractmethod
    def draw_scores(self, pages: Pages, contents: KitContents) -> None: ...

    def draw_answer_sheets(self, pages: Pages, contents: KitContents) -> None:
        """Only for a game that has its own."""
        raise NotImplementedError

    def needed(self, plan: Plan) -> dict[str, int]:
        return {}

    def groups(self, plan: Plan) -> dict[str, list[Card]]:
        """By judging: what a long game needs and some to spare, or all that were hand-picked."""
        picked, groups = set(plan.session.selection.picked), {}
        for judging, count in self.needed(plan).items():
            dealt = [card for card in plan.cards if card.kind.judging == judging]
            by_hand = sum(card.identity in picked for card in dealt)
            groups[judging] = dealt[: max(by_hand, ceil(count * _MARGIN) + 2)]
        return groups

    def group_heading(self, contents: KitContents, group: str) -> str:
        say = contents.say
        if group == DISTANCE:
            return say("Guesses")
        if all(card.kind.is_lettered for card in contents.cards[group]):
            return say("Questions with letters")
        return say("Right or wrong")


class BoardSheet(Protocol):
    """A board in ink, bound to one size in points."""

    token: float  # how wide a piece is
    key: list[str]

    def draw(self, pages: Pages, window: QRectF) -> None: ...


class Pieces(NamedTuple):
    title: str
    note: str
    shapes: Sequence[Shape]  # of each piece of one colour


class BoardGameKit(GameKit):
    """Of a game with a board, and pieces to cut out."""

    def colours(self, plan: Plan) -> list[Side]:
        """Those who have pieces, in the order of play."""
        return self.teams(plan)

    @abstractmethod
    def shape(self, plan: Plan) -> tuple[float, float]: ...

    @abstractmethod
    def sheet(self, contents: KitContents, size: QSizeF, progress: Progress) -> BoardSheet: ...

    @abstractmethod
    def about_board(self, contents: KitContents) -> str: ...

    @abstractmethod
    def pieces(self, contents: KitContents, millimetres: int) -> Pieces: ...


def kit_of(game: str) -> GameKit:
    kit: GameKit = game_module("ui.games.{}.paper", game).KIT
    return kit


def gather(library: Library, session: Session, chance: Random) -> KitContents:
    """Raises InputError for a session that could not be started."""
    opening, kit = GAMES[session.game], kit_of(session.game)
    plan = opening.plan(library, session)
    if opening.host(plan).judgings:
        plan = replace(plan, cards=opening.deal(library.packs, session, chance, ()))
    cards = kit.groups(plan)
    names = {name for dealt in cards.values() for card in dealt for name in card.question.pictures}
    return KitContents(plan, kit.needed(plan), cards, library.packs.pictures(names))
