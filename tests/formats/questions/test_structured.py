import io
import json
import random
import sqlite3
import sys
from contextlib import closing

import pytest
from PIL import Image

from gm_studio.content.problems import InputError
from gm_studio.content.question import Question, flaw_of
from gm_studio.formats.archive import zip_bytes
from gm_studio.formats.questions.markup import from_html, from_markdown, from_mixed, lost_in
from gm_studio.formats.questions.moodle.gift_writing import gift_bytes
from gm_studio.formats.questions.reading import Settings
from gm_studio.formats.questions.recognise import read_questions
from gm_studio.formats.questions.structured import anki_collection

Image.new("RGB", (4, 4)).save(_file := io.BytesIO(), "PNG")
PNG, WAV = _file.getvalue(), b"RIFF\0\0\0\0WAVEfmt "
FIGURE = b'<svg width="4" height="2"><rect width="2" height="2" fill="red"/></svg>'


def item(name, text, response, *conditions):
    scored = "".join(
        f"<respcondition><conditionvar>{test}</conditionvar><setvar>{score}</setvar>"
        "</respcondition>"
        for test, score in conditions
    )
    return (
        f'<item ident="{name}"><presentation>{material(text)}{response}</presentation>'
        f"<resprocessing>{scored}</resprocessing></item>"
    )


def material(text):
    return f'<material><mattext texttype="text/html"><![CDATA[{text}]]></mattext></material>'


def equal(value):
    return f"<varequal>{value}</varequal>"


LABELS = "".join(
    f'<response_label ident="{at}">{material(text)}</response_label>'
    for at, text in enumerate(["Hen", "Owl", "Emu"])
)
CHOICE = f"<response_lid><render_choice>{LABELS}</render_choice></response_lid>"
QTI_1 = "<questestinterop>{}</questestinterop>".format(
    item(
        "a",
        'Who hoots? <img src="%24IMS-CC-FILEBASE%24/my%20owl.png?canvas_download=1">',
        CHOICE,
        (equal(0), 0),
        (equal(2), 50),
        (f"<and>{equal(1)}<not>{equal(0)}</not></and>", 100),
    )
    + item(
        "b",
        '<img class="equation_image" src="https://example.org/x" data-equation-content="\\pi">?',
        '<response_str><render_fib fibtype="Decimal"/></response_str>',
        (f"<or>{equal(3.14)}<and><vargte>3.13</vargte><varlte>3.15</varlte></and></or>", 100),
    )
    + item("c", "Sky?", "<response_str><render_fib/></response_str>", (equal("grey"), 1))
    + item("d", "Keyless?", CHOICE)
    + item("e", "Both?", CHOICE, (equal(0) + equal(1), 1))
)
QTI_2 = """<assessmentItem><responseDeclaration identifier="R" cardinality="single">
<correctResponse><value>b</value></correctResponse></responseDeclaration><itemBody>
<rubricBlock view="scorer">It is b</rubricBlock><choiceInteraction responseIdentifier="R">
<img src="half.svg"/><prompt>Is 1 &lt; x<sup>2</sup>?</prompt>
<simpleChoice identifier="a">No</simpleChoice>
<simpleChoice identifier="b"><math><msqrt><mn>4</mn></msqrt></math>
<feedbackInline>Good</feedbackInline></simpleChoice></choiceInteraction></itemBody></assessmentItem>"""
SIQ = """<package><rounds><round><themes><theme name="Birds"><questions>
<question><scenario><atom type="voice">@hoot 1.wav</atom><atom type="marker"/>
<atom type="image">@owl.png</atom></scenario><right><answer>Owl</answer><answer>Owlet</answer>
</right></question><question><params><param name="question"><item>Who?</item>
<item type="video">https://example.org/a.mp4</item></param><param name="answerOptions">
<param name="A"><item type="image">owl.png</item></param><param name="B"><item>a &lt;b&gt;</item>
</param></param></params><right><answer>B</answer></right></question>
</questions></theme></themes></round></rounds></package>"""
TASKS = {
    "MultiChoice": {
        "question": "<p>Who?</p>",
        "media": {"type": {"params": {"file": {"path": "images/owl.png"}}}},
        "answers": [{"text": "Hen", "correct": False}, {"text": "Owl", "correct": True}],
    },
    "TrueFalse": {"question": "Hens hoot.", "correct": "false", "l10n": {"falseText": "Nein"}},
    "SingleChoiceSet": {"choices": [{"question": "Big?", "answers": ["Emu", "Tit"]}]},
    "Blanks": {"questions": ["Owls are *grey/gray:a colour*."]},
    "DragText": {"taskDescription": "Drag."},
}
NOTES = [
    (1, 'Peru<img src="owl.png">[sound:hoot.wav]\x1fLima', [0]),
    (2, "{{c1::Owls::birds}} eat {{c2::mice}}.\x1fAt night.", [0, 1]),
]
MODELS = {
    1: (["Land", "City"], "{{#City}}Capital of {{Land}}{{/City}}", "{{FrontSide}}<hr>{{City}}"),
    2: (["Text", "Extra"], "{{cloze:Text}}", "{{cloze:Text}}{{Extra}}"),
}


def field(number, value):
    return bytes([number << 3 | 2, len(value)]) + value


def collection(is_new=False, script=""):
    with closing(sqlite3.connect(":memory:")) as db:
        db.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        db.executescript("CREATE TABLE notes(id, mid, flds, tags); CREATE TABLE cards(nid, ord);")
        for note, (model, fields, cards) in enumerate(NOTES):
            db.execute("INSERT INTO notes VALUES (?, ?, ?, ' a b ')", (note, model, fields))
            db.executemany("INSERT INTO cards VALUES (?, ?)", [(note, card) for card in cards])
        if is_new:
            for table, last in ("fields", ""), ("templates", "config,"):
                columns = f"ntid, ord, name COLLATE unicase, {last} PRIMARY KEY (ntid, ord)"
                db.execute(f"CREATE TABLE {table}({columns}) WITHOUT ROWID")
            for model, (names, front, back) in MODELS.items():
                rows = [(model, at, name) for at, name in enumerate(names)]
                db.executemany("INSERT INTO fields VALUES (?, ?, ?)", rows)
                config = field(1, front.encode()) + field(2, back.encode()) + b"\x40\x81\x01"
                db.execute("INSERT INTO templates VALUES (?, 0, 'Card', ?)", (model, config))
        else:
            models = {
                model: {"flds": [{"name": n} for n in names], "tmpls": [{"qfmt": q, "afmt": a}]}
                for model, (names, q, a) in MODELS.items()
            }
            db.execute("CREATE TABLE col AS SELECT ? AS models", (json.dumps(models),))
        db.executescript(script)
        return db.serialize()


PACKAGES = {
    "qti": {
        "imsmanifest.xml": b"<manifest/>",
        "quiz/quiz.xml": QTI_1.encode(),
        "non_cc_assessments/quiz.xml.qti": QTI_1.encode(),
        "items/one.xml": QTI_2.encode(),
        "web_resources/my owl.png": PNG,
        "items/half.svg": FIGURE,
    },
    "siq": {"content.xml": SIQ.encode(), "Images/owl.png": PNG, "Audio/hoot%201.wav": WAV},
    "h5p": {
        "h5p.json": b'{"mainLibrary": "H5P.Column"}',
        "content/content.json": json.dumps(
            {"content": [[{"library": f"H5P.{k} 1.0", "params": v}] for k, v in TASKS.items()]}
        ).encode(),
        "content/images/owl.png": PNG,
    },
    "apkg": {
        "collection.anki2": collection(),
        "media": b'{"0": "owl.png", "1": "hoot.wav"}',
        "0": PNG,
        "1": WAV,
    },
}


def read(data, all_kinds=True):
    data = zip_bytes(data) if isinstance(data, dict) else data
    return read_questions(data, "quiz", Settings(all_kinds=all_kinds))


def keys(reading):
    return [(q.text, q.answer, *q.accept, *filter(None, [q.tolerance])) for q in reading.questions]


def test_qti_takes_the_answer_that_scores_most():
    reading = read(PACKAGES["qti"])
    assert keys(reading) == [
        ("Who hoots?", "Owl"),
        ("\\(\\pi\\)?", "3.14", "0.01"),
        ("Sky?", "grey"),
        ("Is 1 < x²?", "\\(\\sqrt{4}\\)"),
    ]
    assert reading.pictures[reading.questions[0].picture] == PNG
    assert [item.question.text for item in reading.items if item.is_draft] == ["Keyless?"]
    assert "more than one" in reading.skipped[1].why


def test_a_plain_figure_is_drawn_and_any_other_is_warned_of():
    reading = read(PACKAGES["qti"])
    image = Image.open(io.BytesIO(reading.pictures[reading.questions[-1].picture]))
    assert [image.getpixel((x, 200)) for x in (200, 600)] == [(255, 0, 0), (255, 255, 255)]
    labelled = FIGURE.replace(b"</svg>", b"<text>A</text></svg>")
    assert "half.svg" in read({**PACKAGES["qti"], "items/half.svg": labelled}).items[-1].warnings[0]


def test_the_spellings_of_a_canvas_gap_are_no_options():
    response = CHOICE.replace("<render", material("bird") + "<render", 1)
    gap = item("a", "A [bird] lays eggs.", response, (equal(0), 100)).replace(
        "<pres", "<fieldentry>fill_in_multiple_blanks_question</fieldentry><pres"
    )
    reading = read(f"<questestinterop>{gap}</questestinterop>".encode())
    assert keys(reading) == [("A _____ lays eggs.", "Hen", "Owl", "Emu")]


def test_bare_qti_warns_of_its_missing_picture():
    reading = read(QTI_1.encode(), all_kinds=False)
    assert [question.kind for question in reading.questions] == ["choice", "guess"]
    assert "is not in the file" in reading.items[0].warnings[0]
    assert len(read(QTI_2.encode()).questions) == 1


def test_sigame_brings_its_media():
    reading = read(PACKAGES["siq"])
    assert keys(reading) == [("Birds", "Owl", "Owlet"), ("Who?", "a <b>")]
    tune, choice = reading.questions
    assert (reading.pictures[tune.sound], reading.pictures[tune.reveal_picture]) == (WAV, PNG)
    assert (choice.option_pictures, choice.video) == ((tune.reveal_picture, ""), "")
    assert "a.mp4" in reading.items[1].warnings[0]


def test_h5p_is_read_at_any_depth():
    reading = read(PACKAGES["h5p"])
    assert keys(reading) == [
        ("Who?", "Owl"),
        ("Hens hoot.", "Nein"),
        ("Big?", "Emu"),
        ("Owls are _____.", "grey", "gray"),
    ]
    assert reading.questions[0].picture and "DragText" in reading.skipped[0].why


def new_deck():
    zstd = pytest.importorskip(anki_collection.ZSTD)
    media = b"".join(field(1, field(1, name) + b"\x10\x05") for name in (b"owl.png", b"hoot.wav"))
    members = {"collection.anki21b": collection(True), "media": media, "0": PNG, "1": WAV}
    return {"collection.anki2": b"", **{n: zstd.compress(data) for n, data in members.items()}}


@pytest.mark.parametrize("deck", [PACKAGES["apkg"].copy, new_deck])
def test_anki_cards_are_asked_as_their_templates_say(deck):
    reading = read(deck())
    assert keys(reading) == [
        ("Capital of Peru", "Lima"),
        ("_____ (birds) eat mice.", "Owls"),
        ("Owls eat _____.", "mice"),
    ]
    first, cloze, _ = reading.questions
    assert (reading.pictures[first.picture], reading.pictures[first.sound]) == (PNG, WAV)
    assert (cloze.note, cloze.tags) == ("At night.", ("a", "b"))
    assert all(skipped.pair for skipped in read(deck(), all_kinds=False).skipped)


@pytest.mark.parametrize(
    "script",
    [
        "DROP TABLE cards; CREATE VIEW cards AS SELECT id AS nid, 0 AS ord FROM notes",
        "DROP TABLE cards; CREATE TABLE cards(nid, ord AS (abs(nid))); INSERT INTO cards VALUES(0)",
        "UPDATE notes SET flds = NULL",
        "DROP TABLE col",
        "UPDATE cards SET ord = 1e999",
    ],
)
def test_an_odd_collection_is_refused_with_a_way_on(script):
    with pytest.raises(InputError, match="Support older Anki versions"):
        read({"collection.anki2": collection(script=script)})


def test_a_compressed_collection_has_a_limit(monkeypatch):
    deck = new_deck()
    monkeypatch.setattr(anki_collection, "MAX_UNPACKED", 1000)
    with pytest.raises(InputError, match="unpacks to more"):
        read(deck)


def test_without_zstandard_a_new_deck_gets_a_way_on(monkeypatch):
    monkeypatch.setitem(sys.modules, anki_collection.ZSTD, None)
    with pytest.raises(InputError, match="Support older Anki versions"):
        read({"collection.anki21b": b"\x28\xb5\x2f\xfd"})


@pytest.mark.parametrize(
    ("members", "advice"),
    [
        ({"Index/Document.iwa": b""}, "Pages or Numbers"),
        ({"Index/Document.iwa": b"", "Index/Slide-1.iwa": b""}, "Keynote"),
        ({"mimetype": b"application/epub+zip"}, "e-book"),
        ({"xl/workbook.bin": b""}, "save it as .xlsx"),
        ({"imsmanifest.xml": b"<manifest/>"}, "holds no quiz"),
        ({"h5p.json": b"{}", "content/content.json": b"[" * 99 + b"]" * 99}, "nested"),
    ],
)
def test_other_zips_are_named(members, advice):
    with pytest.raises(InputError, match=advice):
        read(members)


def check_damaged(members, rng):
    """Damage within a member, which the zip's checksums would otherwise catch."""
    data = members[name := rng.choice(list(members))]
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        size = rng.randint(1, 30)
        piece = rng.choice([rng.randbytes(1), data[other : other + size], b"1", b"-", b"[]"])
        data = data[:at] + piece + data[at + rng.choice([0, size, len(piece), len(piece)]) :]
    try:
        reading = read({**members, name: data}, all_kinds=rng.random() < 0.5)
    except InputError as error:
        assert str(error).startswith("quiz: ")
    else:
        assert not any(map(flaw_of, reading.questions))
        assert all(name in reading.pictures for q in reading.questions for name in q.media)
        repr(reading.items).encode()


@pytest.mark.parametrize("kind", PACKAGES)
def test_any_damage_gives_a_reading_or_a_clear_error(kind):
    for seed in range(150):
        check_damaged(PACKAGES[kind], random.Random(seed))


@pytest.mark.parametrize(
    ("source", "text", "is_warned"),
    [
        ("<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math>", "\\(\\frac{3}{4}\\)", False),
        ("<math><mn>3</math>", "…", True),
        ("$$a &lt; b$$ or \\[c\\] for $5", "\\(a < b\\) or \\(c\\) for $5", False),
        ("<code>$$a + $$b</code>", "$$a + $$b", False),
        ("e<sup>x<sup>2</sup></sup> H<sub>2</sub>O", "e^(x²) H₂O", False),
        ("<ruby>山<rp>(</rp><rt>やま</rt></ruby>は", "山は", False),
        ("<p><del>Venus</del> Mars</p>", "Mars", True),
        ("<ol><li>a</li><li>b</li></ol>", "1. a\n2. b", False),
        ("{mlang de}Eule{mlang} {mlang en}Owl{mlang}!", "Eule !", True),
        (
            '<span lang="de" class="multilang">Eule</span>'
            '<span class="multilang" lang="en">Owl</span>?',
            "Eule?",
            True,
        ),
        ('<span lang="de">Eule</span> <span lang="en">Owl</span>', "Eule Owl", False),
    ],
)
def test_html_keeps_its_meaning_or_warns(source, text, is_warned):
    assert (from_html(source), bool(lost_in(source))) == (text, is_warned)


@pytest.mark.parametrize("convert", [from_markdown, from_mixed])
def test_tex_is_not_markdown(convert):
    assert convert(r"$$a*b*c \\ _x_$$") == r"\(a*b*c \\ _x_\)"


def test_moodle_has_spellings_and_tolerances_with_all_kinds():
    gift = b"Sky?{=grey =gray =%50%blue}\n\nPi?{#3.14:0.01}\n\nSome?{#1..5}"
    assert keys(read(gift)) == [
        ("Sky?", "grey", "gray"),
        ("Pi?", "3.14", "0.01"),
        ("Some?", "3", "2"),
    ]
    assert keys(read(gift, all_kinds=False)) == [("Pi?", "3.14"), ("Some?", "3")]
    xml = (
        b'<quiz><question type="numerical"><name><text>Pi?</text></name><answer fraction="100">'
        b"<text>3.14</text><tolerance>0.01</tolerance></answer></question></quiz>"
    )
    assert keys(read(xml)) == [("Pi?", "3.14", "0.01")]
    records = b'[{"q": "Sky?", "answer": "grey", "aliases": ["gray"]},'
    records += b'{"q": "Pi?", "answer": 3.14, "tolerance": 0.01}]'
    assert keys(read(records)) == keys(read(gift))[:2]


def test_open_trivia_may_write_a_space_as_a_plus():
    data = b'[{"question": "Is+C%2B%2B+old%3F", "correct_answer": "Oh+yes", '
    assert keys(read(data + b'"incorrect_answers": ["No"]}]')) == [("Is C++ old?", "Oh yes")]


def test_gift_is_written_as_moodle_reads_it():
    questions = [
        Question("Zero?", "0"),
        Question("Member?", "p->x", declared_kind="text", accept=("A*",)),
        Question("Is \\(\\frac{1}{2} < x\\)?", "<b>", ("<b>", "\\(a \\neq b\\)")),
    ]
    data = gift_bytes(questions)
    assert b"#0:0\n" in data and b"->" not in data
    assert rb"[html]Is \\(\\frac\{1\}\{2\} &lt; x\\)?" in data
    back = [(q.text, q.answer, q.options, q.accept, q.kind) for q in read(data).questions]
    assert back == [(q.text, q.answer, q.options, q.accept, q.kind) for q in questions]
