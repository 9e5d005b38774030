"""The one solver of keys. “2” may be an option's text or its place: the whole file decides."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from gm_studio.content.language import tr
from gm_studio.formats.questions.keys import Places, names_another, names_several
from gm_studio.formats.questions.reading import Doubt, Key

# One way of reading the answers rules out another if it explains this many times more of them.
_LEAD = 5
_WAYS = (Key.LETTER, Key.TEXT, Key.FROM_ONE, Key.FROM_ZERO)  # in the order of `Places`


class Keyed(Protocol):
    """A question's evidence, from any format."""

    @property
    def options(self) -> Sequence[str]: ...
    @property
    def marked(self) -> Sequence[int]: ...
    @property
    def answer(self) -> str: ...
    @property
    def places(self) -> Places: ...


class Hints(NamedTuple):
    """What a table's header, or its lack of one, says about its answers."""

    declared: Key | None = None
    is_numbered: bool = False  # “Option 1”, “Option 2”
    unsure: str = ""  # why the answers may be something else
    may_go_by_place: bool = False
    is_column: bool = False  # the answers have a place of their own, so even a rare number is one


class NoKey(Exception):
    """Why no option can be taken as the right one."""


class UnknownKey(NoKey):
    """Its answer names none of the options."""


class SeveralKeys(NoKey):
    """It has more than one right option, so no choice of the author's would keep its meaning."""


class FileKeys:
    """Weighs a file's answers, and then gives each question's right option."""

    def __init__(
        self, questions: Sequence[Keyed], chosen: Key | None, hints: Hints | None = None
    ) -> None:
        """With hints, the first or last option may be chosen in spite of the answers."""
        self.doubt: Doubt | None = None
        self.has_keys = any(question.answer or question.marked for question in questions)
        self._unsure = hints.unsure if hints and not chosen else ""
        self._place = None
        if chosen in (Key.FIRST, Key.LAST) and (hints or not self.has_keys):
            self._place = chosen
        hints = hints or Hints()
        counts = Counter(question.places for question in questions if question.answer)
        zeros = {places.is_worded for places in counts if places.zero == 0}
        self._fits = {
            p: _fitting(p, chosen is Key.FROM_ZERO or p.is_worded in zeros) for p in counts
        }
        voters = [places for places in counts if not places.is_sure] or list(counts)
        fits = [(self._fits[places], counts[places]) for places in voters]
        self._ways, self._weak = ([chosen], []) if chosen in _WAYS else _weighed(fits, hints)
        self._named = {places: self._meant(places) for places in counts}
        if questions and not self._place and (cause := self._cause()):
            is_open = hints.may_go_by_place or self._unsure or not self.has_keys
            ways = [*self._ways, *((Key.FIRST, Key.LAST) if is_open else ())]
            self.doubt = Doubt("key", cause, tuple((way.value, _in_words(way)) for way in ways))

    @property
    def key(self) -> Key | None:
        return self._place or (None if self.doubt else next(iter(self._ways), None))

    def way_of(self, places: Places) -> Key | None:
        """What the key rests on. None if that is a mark."""
        fit = self._fits.get(places, {})
        return self._place or next((way for way in (*self._ways, *fit) if way in fit), None)

    def right_option(self, question: Keyed) -> int:
        options, marked = question.options, question.marked
        if self._place:
            used = [at for at, option in enumerate(options) if option] or [0]
            return used[0 if self._place is Key.FIRST else -1]
        if self._unsure:
            raise NoKey(tr("the file does not settle which option is right"))
        if len(marked) > 1 and len({options[at] for at in marked}) > 1:
            raise SeveralKeys(tr("more than one option is marked as right"))
        if not question.answer:
            if marked:
                return marked[0]
            raise NoKey(tr("no answer is marked as right"))
        named = self._named[question.places]
        if len(named) != 1 and (-1 in named or len({options[at] for at in named}) != 1):
            raise _no_key(question, bool(named))
        if marked and options[marked[0]] != options[named[0]]:
            raise NoKey(tr("one option is marked as right, and its answer names another"))
        return named[0]

    def _meant(self, places: Places) -> list[int]:
        """None, one, or several if it hangs on a doubt. -1 stands for a place out of range."""
        fit = self._fits[places]
        likely = {way: fit[way] for way in self._ways if way in fit}
        is_number = Key.FROM_ONE in fit or Key.FROM_ZERO in fit
        if not likely.keys() - self._weak:
            # A stray letter or text among other answers is still clear. A stray number is not.
            likely = {} if is_number and len(set(fit.values())) > 1 else fit
            return sorted({at for way, at in likely.items() if way in _WAYS[:2]})
        if places.is_labelled and Key.LETTER in likely:
            return [likely[Key.LETTER]]
        if is_number and {*_WAYS[2:]} <= {*self._ways} - {*self._weak} and not places.is_labelled:
            return sorted({*likely.values(), *(fit.get(way, -1) for way in _WAYS[2:])})
        return sorted(set(likely.values()))

    def _cause(self) -> str:
        if not self.has_keys:
            return tr("Nothing in the file says which option is right.")
        if self._unsure or all(len(named) < 2 for named in self._named.values()):
            return self._unsure
        if Key.TEXT in self._ways:
            return tr(
                "An answer may be the right option's own text, or its place among the options."
            )
        return tr("The file does not show whether its answers count the options from 0 or from 1.")


def _no_key(question: Keyed, is_ambiguous: bool) -> NoKey:
    answer = question.answer[:60]
    if is_ambiguous:
        return NoKey(tr("its answer “{answer}” may name one option or another", answer=answer))
    if names_several(question.answer, question.options):
        return SeveralKeys(tr("its answer “{answer}” names more than one option", answer=answer))
    why = tr("its answer “{answer}” does not name one of its options", answer=answer)
    return SeveralKeys(why) if names_another(answer) else UnknownKey(why)


def _fitting(places: Places, has_zero: bool) -> dict[Key, int]:
    fit = {way: at for way, at in zip(_WAYS, places, strict=False) if at is not None}
    if not has_zero and (places.is_labelled or places.is_worded):
        fit.pop(Key.FROM_ZERO, None)  # who letters options, or says “option 2”, counts from 1
    return fit


def _weighed(fits: list[tuple[dict[Key, int], int]], hints: Hints) -> tuple[list[Key], list[Key]]:
    """The ways that no other rules out, the best first, and those too rare to name a key alone."""

    def only(way: Key, other: Key | None = None) -> int:
        return sum(count for fit, count in fits if way in fit and other not in fit)

    ways = [w for w in _WAYS if only(w) and all(only(o, w) <= _LEAD * only(w, o) for o in _WAYS)]
    ways.sort(key=lambda way: (-only(way), way is not hints.declared))
    if ways[:1] == [hints.declared]:
        ways = [way for way in ways if way is ways[0] or only(way, ways[0])]
    # Under “Option 1”, an answer that is always 1 puts the right option first.
    numbers = {(fit.get(Key.FROM_ONE), fit.get(Key.FROM_ZERO)) for fit, _ in fits} - {(None, None)}
    if hints.is_numbered and numbers == {(0, 1)} and only(Key.FROM_ONE) >= 8:
        ways = [way for way in ways if way is not Key.FROM_ZERO or Key.FROM_ONE not in ways]
    # A few numbers among letters or texts are more likely slips than places.
    answered = 0 if hints.is_column else sum(count for _, count in fits)
    return ways, [way for way in _WAYS[2:] if 2 * only(way) < answered]


def _in_words(way: Key) -> str:
    return {
        Key.TEXT: tr("The answer is the right option's own text"),
        Key.LETTER: tr("The answer is a letter, and A is the first option"),
        Key.FROM_ONE: tr("The answer is a number, and 1 is the first option"),
        Key.FROM_ZERO: tr("The answer is a number, and 0 is the first option"),
        Key.FIRST: tr("The first option is always the right one"),
        Key.LAST: tr("The last option is always the right one"),
    }[way]
