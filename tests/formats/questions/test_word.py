import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.problems import InputError
from gm_studio.formats.questions.recognise import read_questions

SPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
NUMBERING = f"""<w:numbering {SPACE}><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"""


def docx(*blocks):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = "".join(blocks)
        archive.writestr("word/document.xml", f"<w:document {SPACE}>{body}</w:document>")
        archive.writestr("word/numbering.xml", NUMBERING)
    return data.getvalue()


def run(text, look=""):
    text = text.replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(text, level=None, look=""):
    numbered = f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>'
    return f"<w:p>{'' if level is None else numbered}{run(text, look)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def quiz(owl="", duck=""):
    return [
        *(paragraph("Birds"), paragraph("Who hoots?", 0, "<w:b/>")),
        *(paragraph("Hen", 1), paragraph("Owl", 1, owl), paragraph("Who swims?", 0)),
        *(paragraph("Duck", 1, duck), paragraph("Crow", 1, '<w:b w:val="0"/>')),
    ]


def read(*blocks):
    return [(q.text, q.answer) for q in read_questions(docx(*blocks), "quiz").questions]


BIRDS = [("Who hoots?", "Owl"), ("Who swims?", "Duck")]


@pytest.mark.parametrize("look", ["<w:b/>", '<w:highlight w:val="yellow"/>'])
def test_one_stressed_option_in_each_question_is_the_key(look):
    assert read(*quiz(look, look)) == BIRDS
    assert read(*quiz(look)) == []


@pytest.mark.parametrize(
    "key",
    [
        paragraph("Answers\n1. b\n2. a"),
        table(["1", "2"], ["B", "A"]),
        table(["1", "B"], ["2", "A"]),
    ],
)
def test_automatic_numbers_meet_the_key(key):
    assert read(*quiz(), key) == BIRDS


def test_a_table_of_questions_beside_typed_ones():
    rows = table(["Question", "A", "B", "Answer"], ["Who swims?", "Duck", "Crow", "A"])
    assert read(paragraph("Who hoots?"), table(["a) Hen", "b) Owl *"]), rows) == BIRDS


def test_powers_stay_and_deleted_text_goes():
    power = run("2", '<w:vertAlign w:val="superscript"/>')
    question = f"<w:p>{run('What is 10')}{power}<w:del>{run('0')}</w:del>{run('?')}</w:p>"
    assert read(question, paragraph("Answer: 100")) == [("What is 10²?", "100")]


@given(st.lists(st.sampled_from([*quiz("<w:b/>"), table(), table([]), table(["1", ""]), "<w:p/>"])))
def test_any_order_of_parts_gives_a_reading_or_a_clear_error(blocks):
    try:
        assert not {answer for _, answer in read(*blocks)} & {"Hen", "Crow"}
    except InputError as error:
        assert str(error).startswith("quiz: ")


def test_a_web_forms_buttons_are_no_loss():
    button = '<w:r><w:object><w:control w:name="DefaultOcxName1"/></w:object></w:r></w:p>'
    blocks = (each.replace("</w:p>", button) for each in quiz("<w:b/>", "<w:b/>"))
    assert [item.warnings for item in read_questions(docx(*blocks), "it").items] == [(), ()]


def test_a_web_forms_buttons_lead_its_options():
    button = '<w:p><w:r><w:object><w:control w:name="DefaultOcxName"/></w:object></w:r>'
    rows = "<w:p>", button, button
    blocks = (
        f"{start}<w:r><w:t>{text}</w:t></w:r></w:p>"
        for start, text in zip(rows, ("1. Which hoots?", "Hen", "Owl"), strict=True)
    )
    assert read_questions(docx(*blocks), "it").items[0].question.options == ("Hen", "Owl")
