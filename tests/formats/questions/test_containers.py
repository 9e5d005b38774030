"""Word, Writer, PowerPoint and PDF files, as documents. All of them are written here."""

import io
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from PIL import Image

from gm_studio.content.formulas import fault_of, pieces_of, typeset
from gm_studio.content.problems import InputError
from gm_studio.content.progress import unwatched
from gm_studio.formats.archive import Archive, zip_bytes
from gm_studio.formats.questions.containers.mathml import latex_of
from gm_studio.formats.questions.containers.odt import odt_document
from gm_studio.formats.questions.containers.pdf import pdf_document
from gm_studio.formats.questions.containers.pptx import pptx_document
from gm_studio.formats.questions.containers.word import word_document
from gm_studio.formats.questions.recognise import read_questions
from gm_studio.formats.questions.safe_xml import parse_xml

needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not installed")


def png():
    file = io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(file, "PNG")
    return file.getvalue()


def zipped(members):
    return zip_bytes({k: v.encode() if isinstance(v, str) else v for k, v in members.items()})


def shown(document):
    return [f"{p.label} {p.text}".strip() for p in document.blocks]


def styled(paragraph, style):
    return "".join(span.text for span in paragraph.spans if style in span.style)


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def item(content, level, mark=""):
    number = f'<numPr><ilvl val="{level}"/><numId val="1"/></numPr>'
    return f"<p><pPr>{number}<rPr>{mark}</rPr></pPr>{content}</p>"


def word_members(body):
    return {
        "word/document.xml": f"<document><body>{body}</body></document>",
        "word/numbering.xml": """<numbering><abstractNum abstractNumId="0">
            <lvl ilvl="0"><start val="3"/><numFmt val="decimal"/><lvlText val="Q%1:"/></lvl>
            <lvl ilvl="1"><numFmt val="upperLetter"/><lvlText val="(%2)"/></lvl></abstractNum>
            <num numId="1"><abstractNumId val="0"/></num></numbering>""",
        "word/styles.xml": """<styles><style styleId="Loud"><rPr><b/></rPr></style>
            <style styleId="Key"><basedOn val="Loud"/><rPr><color val="FF0000"/></rPr></style>
            </styles>""",
        "word/footnotes.xml": f'<f><footnote id="2"><p>{run("Why")}</p></footnote></f>',
        "word/_rels/document.xml.rels": """<Relationships><Relationship Id="a" Target="a.png"/>
            <Relationship Id="b" Target="b.emf"/>
            <Relationship Id="c" Target="a.png" TargetMode="External"/></Relationships>""",
        "word/a.png": png(),
        "word/b.emf": b"\1\0\0\0",
    }


def word(body):
    return word_document(Archive(zipped(word_members(body))), unwatched)


def picture(link, crop=""):
    return f'<r><drawing><blipFill><blip embed="{link}"/>{crop}</blipFill></drawing></r>'


def field(code, result=""):
    begin, separate, end = (
        f'<r><fldChar fldCharType="{k}"/></r>' for k in ("begin", "separate", "end")
    )
    return f"{begin}<r><instrText>{code}</instrText></r>{result and separate + run(result)}{end}"


RAISED = '<vertAlign val="superscript"/>'
WORD_TEXTS = {
    run("2") + run("-", RAISED) + run("3", RAISED + "<b/>"): "2⁻³",
    run("2") + run("1/Q", RAISED): r"2\({}^{\mathrm{1/Q}}\)",
    run("4") + run("th", RAISED): "4th",
    run("2p", '<rFonts ascii="Symbol"/>') + '<r><sym font="Wingdings" char="F0FC"/></r>': "2π✓",
    run("a") + run("b", "<vanish/>") + run("c", "<strike/>") + run("d", '<strike val="0"/>'): "ad",
    f"<del>{run('not')}</del><ins>{run('so')}</ins><moveFrom>{run('far')}</moveFrom>": "so",
    f"<r><ruby><rt>{run('やま')}</rt><rubyBase>{run('山')}</rubyBase></ruby></r>": "山",
    field("SEQ q", "7") + field(r'SYMBOL 179 \f "Symbol"'): "7≥",
    '<r><fldChar fldCharType="begin"><ffData><checkBox><checked/></checkBox></ffData>'
    "</fldChar></r>": "☒",
    f"<sdt><sdtContent>{run('Io')}</sdtContent></sdt><r><tab/></r>{run('Sun')}": "Io\tSun",
    f"<oMath>{run('2,5')}</oMath>": "2,5",
    f"<oMath>{run('2^x')}</oMath>": r"\(2\text{ˆ}x\)",
    f"<oMath><rad><deg/><e>{run('49')}</e></rad></oMath>": r"\(\sqrt{49}\)",
}
WORD_LOSSES = {
    picture("b"): "EMF",
    picture("c"): "not in the file",
    "<r><object/></r>": "embedded object",
    "<sdt><sdtPr><showingPlcHdr/><dropDownList/></sdtPr></sdt>": "drop-down",
    "<r><drawing><chart/></drawing></r>": "chart",
    "<r><pict><oval/></pict></r>": "drawing",
    field(r"EQ \f(1,2)"): "field",
    '<r><sym font="Webdings" char="F021"/></r>': "sign",
    f"<oMath><novel>{run('x')}</novel></oMath>": "equation",
}


@pytest.mark.parametrize(("content", "text"), WORD_TEXTS.items())
def test_words_text_is_what_is_seen(content, text):
    (paragraph,) = word(f"<p>{content}</p>").blocks
    assert (paragraph.text, paragraph.lost) == (text, ())


@pytest.mark.parametrize(("content", "what"), WORD_LOSSES.items())
def test_what_word_cannot_give_is_named(content, what):
    (lost,) = word(f"<p>{content}</p>").blocks[0].lost
    assert what in lost


WORD_LIST = (
    item(run("Red?"), 0)
    + item(f"<del>{run('Moon')}</del>", 1, "<del/>")
    + item(run("Ve"), 1, "<del/>")
    + item(run("nus"), 1)
    + item(run("Io", "<strike/>"), 1)
    + item(run("Mars", '<rStyle val="Key"/>'), 1, "<b/>")
    + item(run("Big?"), 0)
    + item(run("Sun"), 1)
)


def test_a_deleted_item_gives_up_its_letter_and_a_struck_one_does_not():
    document = word(WORD_LIST)
    assert shown(document) == ["Q3: Red?", "(A) Venus", "(C) Mars", "Q4: Big?", "(A) Sun"]
    mars = document.blocks[2]
    assert (mars.spans[0].style, mars.label_style) == ({"bold", "colour:ff0000"}, {"bold"})


WORD_TABLE = f"""<tbl><tr><trPr><del/></trPr><tc><p>{run("Old")}</p></tc></tr>
    <tr><tc><tcPr><gridSpan val="2"/><shd fill="00FF00"/></tcPr><p>{run("Wide")}</p></tc></tr></tbl>
    <p>{picture("a", '<srcRect l="50000"/>')}<r><footnoteReference id="2"/>
    <pict><shape><txbxContent><p>{run("Boxed")}</p></txbxContent></shape></pict></r></p>"""


def test_words_tables_pictures_notes_and_boxes():
    document = word(WORD_TABLE)
    table, paragraph, note, box = document.blocks
    ((wide, spanned),) = table.rows
    assert (styled(wide[0], "highlight:00ff00"), spanned) == ("Wide", ())
    assert Image.open(io.BytesIO(document.pictures[paragraph.pictures[0]])).size == (20, 20)
    assert (note.text, note.is_aside, box.text, paragraph.lost) == ("Why", True, "Boxed", ())


FORMULAS = (
    r"\sqrt[3]{27}+2(3+4)",
    r"(-3)^{2}-|x|",
    r"2\frac{1}{2}",
    r"\left(\frac{a}{b}\right)^{n+1}",
    r"\sum_{i=1}^{n}i^2",
    r"\int_0^1 x",
    r"\lim_{x\to 0}\frac{\sin x}{x}",
    r"\log_2 8\le\alpha",
    r"\begin{pmatrix}1&2\\3&4\end{pmatrix}",
    r"\overline{AB}+\widehat{C}+\overrightarrow{v}",
    r"x\in\mathbb{R}\text{ and }5\%",
    r"\{1;2\}",
)


def pandoc(source, *arguments):
    return subprocess.run(
        ["pandoc", *arguments], input=source, capture_output=True, check=True
    ).stdout


def meaning(latex):
    return re.sub(r"\s", "", typeset(latex).plain)


@needs_pandoc
@pytest.mark.parametrize(
    ("kind", "container"), [("docx", word_document), ("odt", odt_document), ("pptx", pptx_document)]
)
def test_formulas_that_pandoc_wrote_keep_their_meaning(kind, container):
    source = "\n\n".join(f"Is ${latex}$" for latex in FORMULAS)
    document = container(Archive(pandoc(source.encode(), "-t", kind, "-o", "-")), unwatched)
    found = [piece.text for p in document.blocks for piece in pieces_of(p.text) if piece.is_formula]
    assert list(map(meaning, found)) == list(map(meaning, FORMULAS))


@needs_pandoc
def test_words_text_is_the_text_that_pandoc_reads():
    source = "# Sky\n\nWhich is **red**, or [pink](a.html)?\n\na) *Io*\nb) `Mars`\n\n> Große Frage"
    data = pandoc(source.encode(), "-t", "docx", "-o", "-")
    theirs = pandoc(data, "-f", "docx", "-t", "plain").decode()
    document = word_document(Archive(data), unwatched)
    assert " ".join(shown(document)).split() == theirs.split()
    assert [p.heading for p in document.blocks] == [1, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("inside", "latex"),
    [
        ("<mfrac><mn>3</mn><mn>4</mn></mfrac>", r"\frac{3}{4}"),
        ("<mfenced><mi>a</mi><mi>b</mi></mfenced>", "(a,b)"),
        (
            "<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>",
            "{}_{6}^{14}C",
        ),
        ("<semantics><mi>x</mi><annotation>y</annotation></semantics>", "x"),
    ],
)
def test_mathml(inside, latex):
    assert latex_of(parse_xml(f"<math>{inside}</math>")) == latex


def test_mathml_that_is_not_understood_does_not_typeset():
    assert fault_of(latex_of(parse_xml("<math><apply><plus/><cn>1</cn><cn>2</cn></apply></math>")))


WRITER = {
    "mimetype": "application/vnd.oasis.opendocument.text",
    "a.png": png(),
    "content.xml": """<document-content><automatic-styles>
    <style name="B" family="text"><text-properties font-weight="bold"/></style>
    <style name="U" family="text"><text-properties text-position="super 58%"/></style>
    <style name="H" family="text"><text-properties display="none"/></style>
    <list-style name="L"><list-level-style-number level="1" num-format="1" num-suffix="."/>
    <list-level-style-number level="2" num-format="a" num-suffix=")"/></list-style>
    </automatic-styles><body><text>
    <tracked-changes><changed-region id="c"><deletion/></changed-region>
    </tracked-changes><list style-name="L"><list-item>
    <p>2<span style-name="U">3</span>?<span style-name="H">8</span></p>
    <list><list-item><p><change-start change-id="c"/>5</p></list-item>
    <list-item><p><change-end change-id="c"/>6</p></list-item>
    <list-item><p><span style-name="B">8</span></p></list-item></list></list-item></list>
    <list style-name="L" continue-numbering="true"><list-item>
    <p>This?<frame><image href="a.png"/></frame><ellipse/></p></list-item></list>
    </text></body></document-content>""",
}


def test_a_writer_document():
    document = odt_document(Archive(zipped(WRITER)), unwatched)
    assert shown(document) == ["1. 2³?", "a) 6", "b) 8", "2. This?"]
    *_, key, last = document.blocks
    assert (styled(key, "bold"), len(last.pictures), last.lost) == ("8", 1, ("a drawing",))


def shape(paragraphs, top=0, holder=""):
    place = f'<spPr><xfrm><off x="0" y="{top * 12700}"/></xfrm></spPr>'
    return f"<sp><nvSpPr><nvPr>{holder}</nvPr></nvSpPr>{place}<txBody>{paragraphs}</txBody></sp>"


def slide(*shapes):
    return f"<sld><cSld><spTree>{''.join(shapes)}</spTree></cSld></sld>"


LETTERED = '<p><pPr><buAutoNum type="alphaUcParenR"/></pPr><r><rPr b="{}"/><t>{}</t></r></p>'
SLIDES = {
    "ppt/presentation.xml": '<p><sldIdLst><sldId id="b"/><sldId id="a"/></sldIdLst></p>',
    "ppt/_rels/presentation.xml.rels": '<r><r Id="a" Target="1.xml"/><r Id="b" Target="2"/></r>',
    "ppt/_rels/2.rels": '<r><r Id="n" Type="x/notesSlide" Target="notes.xml"/></r>',
    "ppt/1.xml": slide(shape(f"<p>{run('End')}</p>"), "<graphicFrame><chart/></graphicFrame>"),
    "ppt/2": slide(
        shape(LETTERED.format(0, "Io") + LETTERED.format(1, "Mars"), 200),
        shape(f"<p>{run('Red?')}</p>", 300, '<ph type="title"/>'),
        shape(f"<p>{run('2')}</p>", 500, '<ph type="sldNum"/>'),
    ),
    "ppt/notes.xml": slide(shape(f"<p>{run('Rust')}</p>")),
}


def test_slides_come_in_their_order_with_their_notes():
    document = pptx_document(Archive(zipped(SLIDES)), unwatched)
    assert shown(document) == ["Red?", "A) Io", "B) Mars", "Rust", "End", ""]
    title, _, key, note, end, chart = document.blocks
    assert (title.heading, styled(key, "bold"), note.is_aside) == (1, "Mars", True)
    assert (end.place, end.starts_page, chart.lost) == ("slide 2", True, ("a chart",))


def pdf(*pages, trailer=""):
    names = {"R": "Helvetica", "B": "Helvetica-Bold", "M": "CMMI10", "O": "OpenSymbol"}
    fonts = "".join(f"/{k}<</Type/Font/Subtype/Type1/BaseFont/{v}>>" for k, v in names.items())
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        objects += (
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<<{fonts}>>>>>>",
            f"<</Length {len(page)}>>stream\n{page}\nendstream",
        )
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def at(x, y, text, font="R", size=12):
    return f"BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def printed(*pages):
    return pdf_document(pdf(*pages), unwatched)


IMAGE = "q 80 0 0 40 72 560 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q\n"
MARKED_PAGE = (
    at(72, 700, "10")
    + at(85.5, 705, "3", size=8)
    + at(93, 700, "H")
    + at(102, 698, "2", size=8)
    + at(72, 685, "Bold", "B")
    + "q 1 1 0 rg 72 667 16 14 re f Q\n"
    + at(72, 670, "Lit up")
    + at(72, 655, "Red line")
    + "72 653.3 22 0.6 re f\n"
    + at(72, 640, "Not so")
    + "72 643.5 19 0.6 re f\n"
    + at(72, 625, "A long line " * 7 + "that")
    + at(72, 610, "runs on")
    + IMAGE
)


def test_a_pdfs_styles_scripts_and_pictures():
    document = printed(MARKED_PAGE)
    powers, bold, lit, underlined, struck, long, last = document.blocks
    assert (powers.text, struck.text) == ("10³ H₂", "so")
    assert (styled(bold, "bold"), styled(lit, "highlight:ffff00")) == ("Bold", "Lit")
    assert styled(underlined, "underline") == "Red"
    assert [p for p in document.blocks if p.is_wrapped] == [long]
    assert len(last.pictures) == 1
    assert not any(p.lost for p in document.blocks)


@pytest.mark.parametrize(
    "maths",
    [
        at(120, 700, "x", "M"),
        at(120, 700, "[", "O"),
        at(120, 708, "1") + "120 703 6.7 0.4 re f\n" + at(120, 692, "2"),
        at(120, 705, "1", size=8) + "120 703 4.5 0.4 re f\n" + at(120, 696, "2", size=8),
        at(120, 700, "49") + "119 711 15 0.4 re f\n",
    ],
)
def test_a_pdfs_mathematics_is_never_flattened_in_silence(maths):
    (line,) = (p for p in printed(at(72, 700, "What is") + maths).blocks if "What" in p.text)
    assert "mathematics" in line.lost[0]


def test_ligatures_with_no_text_behind_them_are_spelt_out_within_a_word():
    signs = "1 beginbfrange <0020> <007e> <0020> endbfrange"
    font = (
        "/R<</Type/Font/Subtype/Type0/BaseFont/F1/Encoding/Identity-H/ToUnicode 9 0 R"
        "/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/F1/DW 500>>]>>/Unused<<"
    )
    stream = f"9 0 obj\n<</Length {len(signs)}>>stream\n{signs}\nendstream\nendobj\ntrailer"
    text = "OpƟon Ɵ".encode("utf-16-be").hex()
    data = pdf(f"BT /R 12 Tf 72 700 Td <{text}> Tj ET").decode()
    data = data.replace("/R<<", font).replace("trailer", stream)
    assert pdf_document(data.encode(), unwatched).blocks[0].text == "Option \ufffd"


def test_a_frame_round_a_text_is_neither_a_bar_nor_an_underline():
    frame = "72 711 22 .5 re f 72 697 22 .5 re f 71.5 697 .5 14 re f 94 697 .5 14 re f\n"
    (line,) = printed(at(72, 700, "Red") + frame).blocks
    assert (line.lost, styled(line, "underline")) == ((), "")


def test_a_blank_that_is_drawn_as_a_rule_stays_a_blank():
    page = at(72, 700, "A") + "84 699 40 .5 re f\n" + at(128, 700, "is red")
    assert shown(printed(page)) == ["A ____ is red"]


def test_columns_are_read_in_turn_and_options_side_by_side_are_not():
    cells = [
        (x, 700 - 15 * n, f"{side}{n}") for x, side in ((72, "L"), (320, "R")) for n in range(6)
    ]
    assert shown(printed("".join(at(*cell) for cell in cells))) == [cell[2] for cell in cells]
    by_rows = "".join(at(*cell) for cell in sorted(cells, key=lambda cell: -cell[1]))
    assert shown(printed(by_rows)) == [f"L{n}\tR{n}" for n in range(6)]


def test_running_heads_and_page_numbers_are_dropped():
    pages = (at(72, 770, f"Test, page {n}") + at(72, 700, "Why?") + at(300, 30, n) for n in (1, 2))
    assert shown(printed(*pages)) == ["Why?", "Why?"]


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (pdf(IMAGE), "is a scan"),
        (pdf(at(72, 700, "Why?"), trailer=LOCK), "locked with a password"),
        (pdf(*[""] * 501), "limit of 500 pages"),
        (pdf("0 0 1 1 re f\n" * 50_001), "50,000 objects"),
        (zipped(WRITER | {"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "password"),
        (zipped(WRITER | {"content.xml": "<a>" * 200}), "levels deep"),
        (
            zipped({"ppt/presentation.xml": f"<p><sldIdLst>{'<sldId/>' * 2001}</sldIdLst></p>"}),
            "2,000 slides",
        ),
        (
            zipped(
                SLIDES
                | {"ppt/presentation.xml": SLIDES["ppt/presentation.xml"].replace('"a"', '"b"')}
            ),
            "slide 2: it is damaged",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, why):
    with pytest.raises(InputError, match=why):
        read_questions(data, "quiz")


def test_pdfs_may_be_read_on_several_threads():
    with ThreadPoolExecutor(4) as threads:
        documents = list(threads.map(printed, [MARKED_PAGE] * 12))
    assert documents == [printed(MARKED_PAGE)] * 12


def test_a_pdf_becomes_questions():
    lines = "1. Which is red?", "a\\) Io", "b\\) Mars", "Answer: b"
    data = pdf("".join(at(72, 700 - 15 * n, line) for n, line in enumerate(lines)))
    assert [(q.text, q.answer) for q in read_questions(data, "quiz").questions] == [
        ("Which is red?", "Mars")
    ]


WORD = word_members(
    WORD_LIST + WORD_TABLE + "".join(f"<p>{c}</p>" for c in (*WORD_TEXTS, *WORD_LOSSES))
)
ODD_VALUES = "", "-1", "0", "999999999", "x", "1", "Key", "D800", "1e99"


def damaged(members, chance):
    """Its XML stays well formed, so that the damage reaches the container."""
    name = chance.choice(list(members))
    text = members[name]
    for _ in range(chance.randint(1, 5)):
        if isinstance(text, bytes):
            place = chance.randrange(len(text))
            text = text[:place] + chance.randbytes(1) + text[place + 1 :]
        elif found := list(re.finditer(r'(?<==")[^"]*|<\w+[^<>]*/>', text)):
            one, other = chance.choice(found), chance.choice(found)[0]
            is_alike = one[0].startswith("<") == other.startswith("<")
            odd = other if is_alike else "" if one[0].startswith("<") else chance.choice(ODD_VALUES)
            text = text[: one.start()] + odd + text[one.end() :]
    return zipped(members | {name: text})


def damaged_pdf(chance):
    odd = "0", "-5", "99999999", ".0001", "700", "Q", "re", "1 0 0 0 0 0 cm"
    page = re.sub(
        r"[\d.]+", lambda n: chance.choice(odd) if chance.random() < 0.06 else n[0], MARKED_PAGE
    )
    data = bytearray(pdf(page, page))
    data[chance.randrange(8, len(data))] = chance.randrange(256)
    return bytes(data)


@pytest.mark.parametrize(
    "members", [WORD, WRITER, SLIDES, None], ids=["docx", "odt", "pptx", "pdf"]
)
def test_a_damaged_document_gives_a_reading_or_a_clear_error(members):
    chance, read = Random(1), 0
    for _ in range(60):
        data = damaged(members, chance) if members else damaged_pdf(chance)
        try:
            read_questions(data, "quiz")
        except InputError as error:
            assert str(error).startswith("quiz: ")
            read += "looks like a question" in str(error)
        else:
            read += 1
    assert read > 20


def test_slanted_text_that_is_left_out_flags_the_line_above_it():
    slanted = "BT /R 12 Tf 0.8 0.6 -0.6 0.8 80 640 Tm (5 cm) Tj ET\n"
    page = at(50, 700, "How long is the slope of this roof?") + slanted + at(50, 500, "Next")
    assert [block.lost for block in printed(page).blocks if block.text] == [("slanted text",), ()]


@pytest.mark.parametrize(
    ("contents", "texts"),
    [
        ([run(r"Is \[\p") + run(r"i\] odd?", "<i/>")], [r"Is \(\pi\) odd?"]),
        ([run(r"\[5+6i\] or \[\infty \]")], [r"\(5+6i\) or \(\infty\)"]),
        ([run(r"Does \[0-9\] match?")], [r"Does \[0-9\] match?"]),
        ([run(r"\[\pi\]", '<rFonts ascii="Consolas"/>')], [r"\[\pi\]"]),
        ([run("**Why?**"), run("a) **Io**, **Sun**")], ["Why?", "a) Io, Sun"]),
        ([run("2**3**2, f(**a, **b)")] * 3, ["2**3**2, f(**a, **b)"] * 3),
    ],
)
def test_markup_that_is_typed_into_a_document(contents, texts):
    assert shown(word("".join(f"<p>{content}</p>" for content in contents))) == texts


def test_a_letter_that_lies_on_its_option_is_read_before_it():
    def placed(text, left, top, size):
        frame = f'<off x="{left * 12700}" y="{top * 12700}"/><ext cx="{size}" cy="{size}"/>'
        return f"<sp><spPr><xfrm>{frame}</xfrm></spPr><txBody><p>{run(text)}</p></txBody></sp>"

    large, small = 150 * 12700, 30 * 12700
    options = placed("Io", 0, 100, large), placed("Mars", 200, 100, large)
    letters = placed("A", 60, 200, small), placed("B", 260, 200, small)
    document = pptx_document(
        Archive(zipped(SLIDES | {"ppt/2": slide(*options, *letters)})), unwatched
    )
    assert shown(document)[:4] == ["A", "Io", "B", "Mars"]


def writer_members(text):
    styles = """<style name="P" family="paragraph"><paragraph-properties/>
    <text-properties color="#ff0000" background-color="#ffff00"/></style>
    <style name="N" family="text">
    <text-properties use-window-font-color="true" background-color="transparent"/></style>
    <style name="O" family="text"><text-properties text-overline-style="solid"/></style>
    <style name="C" family="graphic"><g clip="rect(0cm, 2cm, 0cm, 0cm)"/></style>
    <outline-style><outline-level-style level="2" num-format="1" num-prefix="Q"/></outline-style>
    <list-style name="L"><list-level-style-number level="1" num-format="α" num-suffix=")"/>
    </list-style>"""
    forms = """<forms><form><checkbox id="a" label="Io"/><listbox id="c"/>
    <radio id="b" label="Mars" current-selected="true"/></form></forms>"""
    return WRITER | {"content.xml": f"<d>{styles}<body><text>{forms}{text}</text></body></d>"}


def writer(text):
    return odt_document(Archive(zipped(writer_members(text))), unwatched)


NUMBERED = '<numbered-paragraph style-name="L"><number>x</number><p>Io</p></numbered-paragraph>'
WRITER_TEXTS = {
    '<h outline-level="1">Sky</h>' + '<h outline-level="2">Why?</h>' * 2: "Sky|Q1 Why?|Q2 Why?",
    NUMBERED * 2: "α) Io|β) Io",
    '<list style-name="L"><list-item><soft-page-break/><p>Io</p></list-item></list>': "α) Io",
    '<p><control control="a"/></p><p><control control="b"/></p>': "☐ Io|☒ Mars",
    '<p><fieldmark type="x.FORMCHECKBOX"><param name="Checkbox_Checked" value="true"/>'
    "</fieldmark> Io</p>": "☒ Io",
}
WRITER_LOSSES = {
    '<p><control control="c"/></p>': "form field",
    '<p><drop-down><label value="Io"/>Mars</drop-down></p>': "drop-down",
    '<p><span style-name="O">AB</span></p>': "line over",
    '<p><frame style-name="C"><image href="a.png"/></frame></p>': "cropping",
    '<frame anchor-type="page" anchor-page-number="2"><image href="a.png"/></frame>'
    "<p>First</p><p><soft-page-break/>Second</p>": "anchored to its page",
}


@pytest.mark.parametrize(("content", "texts"), WRITER_TEXTS.items())
def test_writers_text_is_what_is_seen(content, texts):
    document = writer(content)
    assert "|".join(shown(document)) == texts
    assert not any(paragraph.lost for paragraph in document.blocks)


@pytest.mark.parametrize(("content", "what"), WRITER_LOSSES.items())
def test_what_writer_cannot_give_is_named(content, what):
    *others, last = writer(content).blocks
    assert what in last.lost[0]
    assert not any(paragraph.lost or paragraph.pictures for paragraph in others)


def test_writers_letters_may_give_up_their_paragraphs_colours():
    (line,) = writer('<p style-name="P">Io<span style-name="N">Mars</span></p>').blocks
    assert styled(line, "colour:ff0000") == styled(line, "highlight:ffff00") == "Io"


def test_gift_may_be_kept_in_a_writer_document():
    data = zipped(writer_members("<p>::A::Red?<ellipse/>{=Mars ~Io}</p>"))
    (item,) = read_questions(data, "quiz").items
    assert item.question.answer == "Mars"
    assert "left out" in item.warnings[0]


def test_a_formula_does_not_multiply():
    between = f'<dPr><sepChr val="{"," * 500}"/></dPr>'
    (line,) = word(f"<p><oMath><d>{between}{'<e/>' * 3}</d></oMath></p>").blocks
    assert line.text == r"\((,,)\)"
    members = writer_members('<p><frame><object href="f"/></frame></p>')
    members["f/content.xml"] = f"<math><mi>{'x' * 9000}</mi></math>"
    (line,) = odt_document(Archive(zipped(members)), unwatched).blocks
    assert len(line.text) < 3000
    assert line.lost == ("an equation that cannot be shown",)


def test_repeated_tables_do_not_multiply():
    start = '<table><table-row><table-cell number-columns-repeated="64">'
    (grid,) = writer(start * 3 + "<p>Io</p>" + "</table-cell></table-row></table>" * 3).blocks
    assert len(grid.rows[0]) == 1


def test_the_end_of_a_centred_title_is_no_column():
    title = at(100, 750, "Which of these birds can be heard hooting in the") + at(305, 730, "dark?")
    options = [f"{letter}. Bird" for letter in "abcd"]
    page = title + "".join(at(72, 700 - 20 * n, text) for n, text in enumerate(options))
    assert [text for text in shown(printed(page)) if text][1:] == ["dark?", *options]


@pytest.mark.parametrize(("text", "is_lost"), [("Which bird?", False), ("is odd.", True)])
def test_a_small_picture_before_a_sentence_is_its_bullet(text, is_lost):
    bullet = "q 18 0 0 13 56 697 cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q\n"
    assert bool(printed(bullet + at(72, 700, text)).blocks[0].lost) is is_lost
