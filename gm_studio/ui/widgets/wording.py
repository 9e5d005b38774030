"""Words that several pages show for the same stored value."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, TypeVar

from gm_studio.content.kinds import KINDS
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.starter_packs import suits
from gm_studio.content.words import fold
from gm_studio.ui.runtime.translations import window_language

if TYPE_CHECKING:
    from gm_studio.storage.shelf import Shelved

Item = TypeVar("Item", bound="Shelved")


def by_shown_title(items: Iterable[Item]) -> list[Item]:
    """The library sorts by the stored title, and a bundled one is stored in English."""
    return sorted(items, key=lambda item: fold(bundled_words(item.title)))


def title_choices(items: Iterable["Shelved"]) -> list[tuple[str, str]]:
    """Each title as it is shown, with its id."""
    return [(bundled_words(item.title), item.id) for item in by_shown_title(items)]


def own_language_first(packs: Collection[Item]) -> list[Item]:
    """The bundled packs of other languages go last."""
    held = {pack.id for pack in packs}
    return sorted(packs, key=lambda p: (not suits(p.id, window_language(), held), fold(p.title)))


def level_name(level: str) -> str:
    """Of a question or a computer player. A level of the user's own stays as it is."""
    return {"easy": tr("easy"), "medium": tr("medium"), "hard": tr("hard")}.get(level, level)


def with_minus(figure: object) -> str:
    """A hyphen is too short to be seen as a minus sign."""
    return str(figure).replace("-", "−")


def kind_tag(kind: str) -> str:
    """In front of a question in a list."""
    return KINDS[kind].title().upper()
