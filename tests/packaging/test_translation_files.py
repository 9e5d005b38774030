"""The translation files are whole, and agree with the code and with each other."""

import sys
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from gm_studio.content.language import ROOM_LANGUAGES

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))

from translations import FOLDER, Text, messages_of, scope_of, texts_in, update

# A count for each of a language's plural forms.
COUNTS = {"hu": [1], "de": [1, 2], "es": [1, 2], "fr": [1, 2]}


def placeholders(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name)


@pytest.mark.parametrize("audience", ["room", "window"])
@pytest.mark.parametrize("code", sorted(ROOM_LANGUAGES.keys() - {"en"}))
def test_each_translation_is_compiled_and_keeps_its_placeholders(audience, code):
    """A text that has none yet falls back to English."""
    messages, compiled = messages_of(FOLDER / f"{audience}_{code}.ts"), QTranslator()
    assert messages and compiled.load(str(FOLDER / f"{audience}_{code}.qm"))
    for text, message in messages.items():
        (source, is_plural, context), scope = text, scope_of(text, audience)
        if message.find("translation").get("type") == "unfinished":
            continue
        forms = [form.text for form in message.iter("numerusform" if is_plural else "translation")]
        counts = COUNTS[code] if is_plural else [-1]
        assert forms == [compiled.translate(scope, source, context, count) for count in counts]
        assert all(placeholders(form) == placeholders(source) for form in forms), source


def test_a_context_makes_a_text_of_its_own():
    found = [text for _, text in texts_in('tr("Open"); tr("Open", context="state")')]
    assert found == [Text("Open"), Text("Open", context="state")]


def test_texts_are_found_with_their_audience():
    code = 'tr("A"); say.n(n, "{n} b", "{n} bs"); spoken("C" "D"); banner.say("E"); say(name)'
    found = [("window", Text("A")), ("room", Text("{n} bs", True)), ("room", Text("CD"))]
    assert list(texts_in(code)) == found


def test_a_pages_own_say_is_not_the_rooms():
    assert not list(texts_in('def _say(self, words): ...\nself._say("Saved")'))
    assert not list(texts_in('def save(say: Callable): say("Saved")'))


def test_an_update_keeps_translations_and_drops_what_is_unused(tmp_path):
    file = tmp_path / "room_de.ts"
    file.write_bytes((FOLDER / file.name).read_bytes())
    update(file, {Text("War"): "a.py", Text("Peace"): "b.py"})
    kept = {text.source: each.findtext("translation") for text, each in messages_of(file).items()}
    assert kept == {"War": "Krieg", "Peace": ""}
