"""The details that go with a shared file."""

from collections.abc import Callable
from typing import Any, Protocol

from PySide6.QtCore import QStringListModel

from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.ui.widgets.forms import Form
from gm_studio.ui.widgets.parts import field, suggest

_LICENCES = ("CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-NC-4.0", "CC0-1.0")


class Described(Protocol):
    @property
    def authors(self) -> tuple[str, ...]: ...


def add_details(form: Form, item: Described) -> Callable[[], dict[str, Any]]:
    """A field for each detail that the item has. Returns what reads the ones that were changed."""
    words = {
        "title": (tr("Title"), ""),
        "description": (tr("Description"), ""),
        "authors": (tr("Authors"), tr("With commas between")),
        "licence": (tr("Licence"), tr("CC-BY-4.0, for example")),
        "source": (tr("Source"), tr("Where it comes from")),
        "language": (tr("Language"), tr("A code such as en, de or pt-BR")),
        "pack_version": (tr("Version"), tr("1, for example")),
    }
    shown = {name: getattr(item, name) for name in words if hasattr(item, name)}
    shown["authors"] = ", ".join(item.authors)
    fields = {name: field(*words[name], text) for name, text in shown.items()}
    suggest(fields["licence"], QStringListModel([*_LICENCES, tr("All rights reserved")], form))
    for each in fields.values():
        each.setCursorPosition(0)
        form.add(each.accessibleName(), each)

    def changes() -> dict[str, Any]:
        typed: dict[str, Any] = {
            name: each.text().strip() for name, each in fields.items() if each.text() != shown[name]
        }
        if typed.get("title") == "":
            raise Refusal(tr("It needs a title."))
        if "authors" in typed:
            typed["authors"] = tuple(filter(None, map(str.strip, typed["authors"].split(","))))
        return typed

    return changes
