"""All that the room may know. The projector draws this and nothing else."""

from enum import Enum, auto

from msgspec import Struct

from gm_studio.content.language import Voice
from gm_studio.content.map import Map
from gm_studio.play.clock import Clock

SUSPENSE_SECONDS = 2.2  # for which the board shows the teams' answers before the right one


class Scene(Enum):
    BLANK = auto()
    TITLE = auto()
    HOW_TO = auto()
    BOARD = auto()
    UP_NEXT = auto()  # before a question, in a game with no board
    QUESTION = auto()
    REVEAL = auto()
    STANDINGS = auto()
    SERIES = auto()
    JOIN = auto()


class TeamView(Struct, frozen=True):
    name: str
    symbol: str  # beyond the eight symbols, the team's number
    score: int = 0
    role: str = ""
    active: bool = False
    place: int = 0  # in the standings; equal teams share one
    members: str = ""  # on the title screen and the podium
    gained: int = 0  # in the round that ended last
    marks: tuple[int, int] | None = None  # towards its next point, and how many make one
    is_withdrawn: bool = False
    # In a game that keeps no score:
    supply: tuple[int, int] | None = None  # the obstacles in hand, and how many there were
    die: int = 0
    standing: str = ""  # in place of a score
    is_hidden: bool = False  # its score and place are kept for the finale


class Holding(Struct, frozen=True):
    symbol: str
    circles: int = 1
    castle: bool = False


class StakeView(Struct, frozen=True):
    symbol: str
    land: int
    from_land: int | None


class MapView(Struct, frozen=True):
    """Lands go by their position in the map; the number that the room calls out is one more."""

    map: Map
    holdings: tuple[Holding | None, ...]
    stakes: tuple[StakeView, ...] = ()
    lit: frozenset[int] = frozenset()
    tagged: tuple[int, ...] = ()  # lands that keep a place free beside them, for a figure

    @property
    def shape(self) -> tuple[float, float]:
        return self.map.size


class Token(Struct, frozen=True):
    symbol: str
    is_obstacle: bool = False


class GridView(Struct, frozen=True):
    """Cells go by their position in reading order."""

    rows: tuple[str, ...]
    holdings: tuple[Token | None, ...]
    lit: frozenset[int] = frozenset()
    mover: str = ""  # a symbol
    held: int | None = None  # an obstacle that is about to be shifted
    last: tuple[int, int] | None = None  # the cells left (-1 if none) and reached
    row_limit: int | None = None  # None shows no counts
    language: str = "en"  # of those counts

    @property
    def rim(self) -> float:
        """The room for coordinates, in cells: on a large grid they must not shrink with it."""
        return max(len(self.rows), len(self.rows[0]) * 0.7, 8) / 11

    @property
    def shape(self) -> tuple[float, float]:
        right = 0.3 if self.row_limit is None else 1.7
        return len(self.rows[0]) + (1 + right) * self.rim, len(self.rows) + 1.2 * self.rim


BoardView = MapView | GridView


class Moment(Struct, frozen=True):
    """Of the map's history."""

    round: str
    board: MapView
    teams: tuple[TeamView, ...]


class HowTo(Struct, frozen=True):
    kicker: str
    title: str
    steps: tuple[tuple[str, str], ...]  # a heading and a sentence each


class Answerer(Struct, frozen=True):
    team: TeamView
    entered: bool


class QuestionView(Struct, frozen=True):
    text: str
    options: tuple[str, ...]
    unit: str
    teams: tuple[Answerer, ...]
    is_duel: bool = False
    picture: bytes = b""
    kind: str = ""
    instruction: str = ""  # what to write down
    option_pictures: tuple[bytes, ...] = ()  # none, or one for each option, which may be empty
    clip: str = ""  # "sound" or "video"; never its name, which may give the answer away


class Verdict(Struct, frozen=True):
    team: TeamView
    answer: str  # "" if silent, and on the board for words, which pupils choose
    won: bool
    off: str = ""
    position: float | None = None  # on the number line: -1 to 1, with the answer at 0
    is_silent: bool = False


class RevealView(Struct, frozen=True):
    key: tuple[str, ...]
    answer: str  # the key in words, with its unit
    note: str
    verdicts: tuple[Verdict, ...]
    picture: bytes = b""  # takes the place of the question's picture or clip
    is_withheld: bool = False  # only the teams' answers are out yet


class Outcome(Enum):
    SETTLED = auto()  # a free land
    MISSED = auto()
    CONQUERED = auto()
    HELD = auto()
    BREACHED = auto()  # a castle loses a circle
    FELL = auto()
    OVERRUN = auto()  # all the lands of a team whose castle has just fallen


class Result(Struct, frozen=True):
    outcome: Outcome
    stake: StakeView
    attempt: str  # a few words before it is decided
    words: str
    sides: tuple[Verdict, ...]
    holdings: tuple[Holding | None, ...]  # after it
    scores: tuple[int, ...]  # after it, in the order of `Results.teams`


class Results(Struct, frozen=True):
    """What a step did on the map, with the map and the teams as they were before it."""

    board: MapView
    teams: tuple[TeamView, ...]
    each: tuple[Result, ...]
    aside: str = ""  # what the step brought besides, which a reveal may tell at once


class JoinView(Struct, frozen=True):
    """The teams' way in. The remote's code has no place in any view."""

    link: str
    address: str  # to type, with the code
    code: str
    phones: tuple[int, ...]  # how many each of the view's teams has
    is_open: bool = True


class AudienceView(Struct, frozen=True):
    scene: Scene
    headline: str = ""
    subline: str = ""
    rounds: tuple[str, ...] = ()
    round: str = ""
    teams: tuple[TeamView, ...] = ()  # in the order of play, or of the standings
    last: str = ""
    board: BoardView | None = None
    how_to: HowTo | None = None
    question: QuestionView | None = None
    reveal: RevealView | None = None
    clock: Clock | None = None
    is_final: bool = False
    matches: tuple[tuple[TeamView, ...], ...] = ()  # that come next in a series
    language: str = "en"
    enlarged: bool = False  # the picture or the video has the whole screen
    join: JoinView | None = None
    history: tuple[Moment, ...] = ()  # with the final standings
    results: Results | None = None  # at a reveal they are still to come
    moves: int = 0  # how many actions the board shows, by which a step is told from its undoing

    @property
    def suspense(self) -> float:
        """The seconds that a reveal takes: none, if nobody has answered."""
        verdicts = self.reveal.verdicts if self.reveal else ()
        return 0 if all(verdict.is_silent for verdict in verdicts) else SUSPENSE_SECONDS


def with_worth(land: str, value: int, say: Voice) -> str:
    return land if value == 1 else f"{land} ({say.n(value, '{n} point', '{n} points')})"
