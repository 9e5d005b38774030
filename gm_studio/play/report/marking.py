"""Each question that was revealed, with every team's answer marked against its final key."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from gm_studio.content import kinds
from gm_studio.content.kinds.guess import NEAR_PERCENT, NEAR_YEARS
from gm_studio.content.language import Voice, tr
from gm_studio.content.words import fold
from gm_studio.play.deck import Card
from gm_studio.play.host import Host, for_game_master
from gm_studio.play.table import Asking, Table


class Mark(NamedTuple):
    given: str  # as it is shown; "" if the team was silent
    is_right: bool
    verdict: str
    mistake: str = ""  # what others who went wrong in the same way have too


class Asked(NamedTuple):
    number: int
    round: str
    card: Card
    key: tuple[str, ...]
    answer: str  # as it is shown
    marks: dict[str, Mark]  # by each team's first name
    actions_before: int

    @property
    def text(self) -> str:
        return self.card.question.text or tr("(Asked aloud)")

    @property
    def misses(self) -> int:
        return sum(not mark.is_right for mark in self.marks.values())

    @property
    def how_missed(self) -> str:
        return tr("Missed by {misses} of {asked}", misses=self.misses, asked=len(self.marks))

    @property
    def share_missed(self) -> float:
        return self.misses / len(self.marks)

    @property
    def favourite_wrong(self) -> tuple[str, int]:
        """With how many gave it. Two may tie, but answers that all differ have no favourite."""
        mistakes = [mark.mistake for mark in self.marks.values() if mark.mistake]
        # A choice's options may differ by case alone, as CO and Co do.
        same = str if self.card.kind.is_lettered else fold
        counts = Counter(map(same, mistakes))
        most = max(counts.values(), default=0)
        shown = {same(each): each for each in reversed(mistakes) if counts[same(each)] == most}
        if not shown or len(shown) > min(most, 2):
            return "", 0
        one, *tied = sorted(shown.values())
        return tr("{one} or {other}", one=one, other=tied[0]) if tied else one, most


def about_guesses() -> str:
    return tr(
        "A guess counts as right within {percent}% of the answer, or {years} years of a date. "
        "No answer is a miss.",
        percent=NEAR_PERCENT,
        years=NEAR_YEARS,
    )


def questions_asked(host: Host[Any], latest_first: Iterable[Table], language: str) -> list[Asked]:
    # A question can be corrected at later steps, and the last of them has it as it counted.
    reveals: dict[int, Asking] = {}
    for table in latest_first:
        if table.last_asked:
            reveals.setdefault(table.last_asked.actions_before, table.last_asked)
    counted = (asking for asking in reversed(reveals.values()) if not asking.is_void)
    own, say = for_game_master(host), Voice(language)
    return [_marked(own, number, asking, say) for number, asking in enumerate(counted, 1)]


def most_missed(asked: Iterable[Asked]) -> list[Asked]:
    """By the share that missed them, then by how many did. One asked aloud has no text."""
    missed = [each for each in asked if each.misses and not each.card.is_aloud]
    return sorted(missed, key=lambda each: (-each.share_missed, -each.misses))


def _marked(host: Host[Any], number: int, asking: Asking, say: Voice) -> Asked:
    card = asking.card
    assert card
    marks = {team: _mark(asking, card, team, say) for team in asking.teams}
    answer = card.kind.spell_key(card.question, asking.key, say)
    round_ = host.round_name(asking.prompt.round) or tr("Play-off")
    return Asked(number, round_, card, asking.key, answer, marks, asking.actions_before)


def _mark(asking: Asking, card: Card, team: str, say: Voice) -> Mark:
    if (mark := asking.mark_of(team)) is None:
        return Mark("", False, tr("No answer"))
    given, is_right = asking.entries.get(team), mark is kinds.Mark.RIGHT
    shown = card.kind.spell_out(card.question, given, say) if given else tr("(on paper)")
    if card.kind.judging != kinds.DISTANCE or not given:
        mistake = shown if given and not is_right else ""
        return Mark(shown, is_right, tr("Right") if is_right else tr("Wrong"), mistake)
    guess, answer = Decimal(given), Decimal(asking.key[0])
    if is_right:
        return Mark(shown, True, tr("Exact") if guess == answer else tr("Close", context="guess"))
    verdict = tr("Too high") if guess > answer else tr("Too low")
    return Mark(shown, False, verdict, verdict)
