"""Bring resources/translations up to date with the code, and compile it. Run it after changing a
text that the room reads, or a translation.

Qt's own lupdate cannot tell the room's texts from the window's, nor read two English plural forms.
To begin a language, name its file: `packaging/translations.py room_it window_de`.
"""

import ast
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree as xml

import yaml

from gm_studio.formats.maps import atlas

BUNDLED = "bundled"  # a Qt context of its own, so that no other text is taken for a title
CHECKOUT = Path(__file__).resolve().parent.parent
FOLDER = CHECKOUT / "resources" / "translations"
NOTICE = "These translations are model-made. No native speaker has checked them."

_AUDIENCES = {"tr": "window", "say": "room", "self._say": "room", "spoken": "room"}


class Text(NamedTuple):
    source: str
    is_plural: bool = False
    context: str = ""


def texts_in(code: str) -> Iterator[tuple[str, Text]]:
    """Each with its audience."""
    nodes = list(ast.walk(ast.parse(code)))
    has_other_say = any(map(_is_other_say, nodes))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func)
        voice, is_plural = name.removesuffix(".n"), name.endswith(".n")
        voice = "spoken" if voice.endswith("host.say") else voice
        if voice not in _AUDIENCES or (has_other_say and voice.endswith("say")):
            continue
        match call.args[2:3] if is_plural else call.args[:1]:
            case [ast.Constant(str(source))] if source:
                given = (ast.literal_eval(k.value) for k in call.keywords if k.arg == "context")
                yield _AUDIENCES[voice], Text(source, is_plural, next(given, ""))


def _is_other_say(node: ast.AST) -> bool:
    """Some pages have a `say` of their own, which shows a notice."""
    match node:
        case ast.FunctionDef(name="say" | "_say", decorator_list=[]):
            return True
        case ast.arg(arg="say", annotation=annotation) if annotation:
            return "Voice" not in ast.unparse(annotation)
    return False


def product_texts() -> dict[str, dict[Text, str]]:
    """By audience, each with the first file that says it."""
    found: dict[str, dict[Text, str]] = {"room": {}, "window": {}}
    for file in sorted((CHECKOUT / "gm_studio").rglob("*.py"), key=lambda file: file.parts):
        for audience, text in texts_in(file.read_text(encoding="utf-8")):
            found[audience].setdefault(text, file.relative_to(CHECKOUT).as_posix())
    for folder in "maps", "layouts", "sessions":
        for file in sorted((CHECKOUT / "sample_content" / folder).glob("*.yaml")):
            item = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            keys = ("title", "source", "licence") if folder == "maps" else ("title", "description")
            for words in filter(None, map(item.get, keys)):
                place = file.relative_to(CHECKOUT).as_posix()
                found["window"].setdefault(Text(words, context=BUNDLED), place)
    found["window"][Text(atlas.SOURCE, context=BUNDLED)] = "gm_studio/formats/maps/atlas.py"
    return found


def messages_of(file: Path) -> dict[Text, xml.Element]:
    messages = xml.parse(file).iter("message") if file.exists() else ()
    return {
        Text(m.findtext("source", ""), m.get("numerus") == "yes", m.findtext("comment", "")): m
        for m in messages
    }


def scope_of(text: Text, audience: str) -> str:
    return BUNDLED if text.context == BUNDLED else audience


def update(file: Path, texts: dict[Text, str]) -> None:
    """Keeps the translations of the texts that are still in use."""
    audience, language = file.stem.split("_")
    known = messages_of(file)
    root = xml.Element("TS", version="2.1", language=language, sourcelanguage="en")
    contexts: dict[str, xml.Element] = {}
    for text, place in texts.items():
        if (name := scope_of(text, audience)) not in contexts:
            contexts[name] = xml.SubElement(root, "context")
            xml.SubElement(contexts[name], "name").text = name
        context = contexts[name]
        message = xml.SubElement(context, "message", {"numerus": "yes"} if text.is_plural else {})
        xml.SubElement(message, "location", filename=f"../../{place}")
        xml.SubElement(message, "source").text = text.source
        if text.context:
            xml.SubElement(message, "comment").text = text.context
        message.extend(known[text].iter("translation") if text in known else [_untranslated(text)])
    xml.indent(root)
    head = f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- {NOTICE} -->\n'
    file.write_text(f"{head}{xml.tostring(root, 'unicode')}\n", encoding="utf-8", newline="\n")


def _untranslated(text: Text) -> xml.Element:
    translation = xml.Element("translation", type="unfinished")
    if text.is_plural:
        xml.SubElement(translation, "numerusform")
    return translation


def compile_file(file: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    subprocess.run([lrelease, "-nounfinished", file, "-qm", file.with_suffix(".qm")], check=True)


def main(new_names: list[str]) -> None:
    if wrong := [name for name in new_names if not re.fullmatch("(room|window)_[a-z]{2,3}", name)]:
        sys.exit(f"“{wrong[0]}” is not a name such as room_it or window_de.")
    texts = product_texts()
    for file in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"{name}.ts" for name in new_names)}):
        update(file, texts[file.stem.partition("_")[0]])
        compile_file(file)


if __name__ == "__main__":
    main(sys.argv[1:])
