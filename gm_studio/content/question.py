"""Questions, and the packs that hold them."""

import hashlib
from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from gm_studio.content import clips
from gm_studio.content.kinds import KINDS, Kind, kind_of
from gm_studio.content.kinds.base import YEAR as YEAR
from gm_studio.content.kinds.base import Unplayable
from gm_studio.content.kinds.choice import LETTERS as LETTERS
from gm_studio.content.language import tr
from gm_studio.content.option_order import has_fixed_places
from gm_studio.content.problems import Problem
from gm_studio.content.words import as_seen, either, fold

MAX_SECONDS = 3600
MEDIA_KEYS = ("picture", "option_pictures", "reveal_picture", "sound", "video")
DIFFICULTIES = ("easy", "medium", "hard")


class Question(Struct, frozen=True, omit_defaults=True):
    """What its answer is, and how that is judged, is up to its kind: see `content.kinds`."""

    text: str
    answer: str  # the right option's text, a stored number, or words
    options: tuple[str, ...] = ()
    id: str = ""
    unit: str = ""
    note: str = ""
    tags: tuple[str, ...] = ()
    difficulty: str = ""
    source: str = ""
    locked: bool = False
    picture: str = ""  # a name from `content.pictures`
    declared_kind: str = field(default="", name="kind")  # empty for a choice and a guess
    accept: tuple[str, ...] = ()  # other spellings of a worded answer
    tolerance: str = ""
    seconds: int = 0  # zero leaves the clock to the session
    # Each is a name in the library's store of pictures, which holds clips too.
    option_pictures: tuple[str, ...] = ()  # none, or one for each option, where "" is no picture
    reveal_picture: str = ""
    sound: str = ""
    video: str = ""
    clip_start: float = field(default=0.0, name="start")  # in seconds
    clip_end: float = field(default=0.0, name="end")  # zero is the clip's own

    @property
    def clip(self) -> str:
        return self.video or self.sound

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.picture, *self.option_pictures, self.reveal_picture)))

    @property
    def media(self) -> tuple[str, ...]:
        """The names of all that must travel with it."""
        return (*self.pictures, *filter(None, (self.sound, self.video)))

    @property
    def asked_with(self) -> str:
        """What besides the text tells it from others: a music round's questions share theirs."""
        if not (self.sound or self.video or self.option_pictures):
            return self.picture
        clip = self.clip and f"{self.clip}@{self.clip_start:.3f}-{self.clip_end:.3f}"
        return " ".join(filter(None, (self.picture, clip, *sorted(self.option_pictures))))

    @property
    def kind(self) -> str:
        return self.declared_kind or ("choice" if self.options else "guess")

    @property
    def order_matters(self) -> bool:
        """Whether any option has a place of its own. `option_order` says which."""
        return self.locked or has_fixed_places(self.options)


class Pack(Struct, frozen=True, omit_defaults=True):
    questions: tuple[Question, ...]
    id: str = ""
    title: str = ""
    description: str = ""
    authors: tuple[str, ...] = ()
    licence: str = ""
    language: str = ""
    pack_version: str = ""  # the author's; in a file, `version` is the format's


class Ids:
    """Hands out ids from texts, so that they survive moving a question and mending its answer."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._repeats: dict[str, int] = {}

    def of(self, text: str) -> str:
        id_ = base = hashlib.sha256(as_seen(text).encode()).hexdigest()[:12]
        while id_ in self._taken:
            self._repeats[base] = self._repeats.get(base, 1) + 1
            id_ = f"{base}-{self._repeats[base]}"
        self._taken.add(id_)
        return id_

    def keep(self, id_: str) -> str:
        """That id if it is still free, and otherwise none."""
        if not id_ or id_ in self._taken:
            return ""
        self._taken.add(id_)
        return id_


def flaw_of(question: Question) -> Problem | None:
    """Why a question cannot be played. The editor stores such drafts, and no game deals them."""
    if not question.text.strip():
        return Problem(tr("the question has no text"), ("text",))
    if not 0 <= question.seconds <= MAX_SECONDS:
        return Problem(
            tr("a question's own time is 1 to {limit} seconds", limit=MAX_SECONDS), ("seconds",)
        )
    has_media = question.option_pictures or question.sound or question.video
    return kind_of(question).flaw(question) or (_media_flaw(question) if has_media else None)


def _media_flaw(question: Question) -> Problem | None:
    if question.option_pictures and len(question.option_pictures) != len(question.options):
        why = tr('there must be one picture for each option, or “""” in its place')
        return Problem(why, ("option_pictures",))
    if not question.clip:
        return None
    if question.sound and question.video:
        return Problem(tr("a question has a sound or a video, not both"), ("video",))
    for key, seconds in ("start", question.clip_start), ("end", question.clip_end):
        if not 0 <= seconds <= clips.MAX_SECONDS:
            return Problem(tr("a clip's start and end lie within its first 24 hours"), (key,))
    if 0 < question.clip_end <= question.clip_start:
        return Problem(tr("the clip must end after it starts"), ("end",))
    return None


def wording(question: Question) -> tuple[str, str, str]:
    """The same for two copies of a question. "Which is the odd one out?" may be many."""
    return fold(question.text), fold(question.answer), question.asked_with


def as_written(question: Question, language: str) -> Question:
    """From a file's spelling of its kind and answer to the stored one. Raises Unplayable."""
    name = question.kind.strip().lower()
    if not (kind := KINDS.get(name)):
        kinds = either(f"“{each}”" for each in KINDS)
        why = tr("the kind is {kinds}, not “{kind}”", kinds=kinds, kind=name[:40])
        raise Unplayable("kind", why)
    if bool(question.options) != ("options" in kind.attributes):
        why = (
            tr("a question of the kind “{kind}” has no options", kind=name)
            if question.options
            else tr("a question of the kind “{kind}” needs options", kind=name)
        )
        raise Unplayable("kind", why)
    if question.declared_kind or question.accept or question.tolerance:
        # Version 1 kept a unit and a locked order with any question, and so they stay.
        question = replace(as_kind(question, kind), unit=question.unit, locked=question.locked)
    return kind.from_file(question, language)


def as_kind(question: Question, kind: Kind) -> Question:
    """Without what only other kinds have."""
    foreign = {name for each in KINDS.values() for name in each.attributes} - {*kind.attributes}
    empty = Question("", "")
    return replace(
        question,
        declared_kind=kind.name if kind.is_declared else "",
        **{name: getattr(empty, name) for name in foreign},
    )
