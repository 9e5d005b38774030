"""Layouts of CSV files and pasted rows."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Cancelled, unwatched
from gm_studio.content.question import flaw_of
from gm_studio.formats.questions.reading import Key, Role, Settings
from gm_studio.formats.questions.tables import looks_like_table, read_delimited

BANK = (
    ("Which bird cannot fly?", ("Kiwi", "Swift", "Heron", "Rook"), 0),
    ("Which metal is a liquid?", ("Tin", "Zinc", "Lead", "Mercury"), 3),
    ("Which river runs through Rome?", ("Po", "Tiber", "Arno", "Adige"), 1),
    ("How many legs has a bee?", ("2", "4", "6", "8"), 2),
)
CLEAN = [(text, set(options), options[right]) for text, options, right in BANK]


def read(text, **settings):
    return read_delimited(text, Settings(**settings), unwatched)


def answers(reading):
    return [question.answer for question in reading.questions]


def table(header, row):
    lines = [header] if header else []
    for number, (text, options, right) in enumerate(BANK, 1):
        wrong = [option for option in options if option != options[right]]

        def each(yes, no, options=options, right=right):
            return ",".join((yes if o == options[right] else no) % o for o in options)

        fields = {"q": text, "n": number, "o": ",".join(options), "each": options}
        fields |= {"text": options[right], "L": "ABCD"[right], "l": "abcd"[right]}
        fields |= {"one": right + 1, "zero": right, "w": ",".join(wrong), "ru": "АБВГ"[right]}
        fields |= {"star": each("*%s", "%s"), "said": each("%s (true)", "%s (false)")}
        fields |= {"flags": each("%s,TRUE", "%s,FALSE"), "piped": "|".join(options)}
        fields |= {"list": list(options), "wrongs": wrong}
        lines.append(row.format(**fields))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Question,A,B,C,D,Answer", "{q},{o},{L}"),
        ("", "{q},{o},{l}"),
        ("", "{q},{o},{one}"),
        ("", "{q},{o},{zero}"),
        ("", "{q},{o},{text}"),
        ("", "{q},{text},{o}"),
        ("", "{q},{one},{o}"),
        ("", "{L},{q},{o}"),
        ("", "{n},{q},{o},{one},30"),
        ("", "{n},Nature,{q},{o},{L},easy"),
        ("", "{q},Nature,{o},{one}"),
        ("", "{q},{o},{L},As any good book on the subject will tell you it is {text}."),
        ("", "{q},{star}"),
        ("", "{q},{said}"),
        ("", "{q},{flags}"),
        ("", "{q},{piped},{text}"),
        ("", "{q},{piped},{L},Nature|Quiz,It is {text}."),
        ("question,o1,o2,o3,o4,correct_index,correct_text", "{q},{o},{zero},{text}"),
        ("Question,Wrong (0),Wrong (1),Right (2),Wrong (3),2", "{q},{o},{zero}"),
        ("My quiz\nAuthor,Kim\n", "{q},{o},{L}"),
        ("sep=,\nquestion,option1,option2,option3,option4,correctOption", "{q},{o},option{one}"),
        ("id,question_text,option_a,option_b,option_c,option_d,correct", "{n},{q},{o},option_{l}"),
        ("QUESTION,OPTIONA,OPTIONB,OPTIONC,OPTIOND,CORRECTANSWER", "{q},{o},Option {L}"),
        ("Question,A,B,C,D,Answer", "{q},{o},{L}) {text}"),
        ("Question,A,B,C,D,Answer", "{q},A. {each[0]},B. {each[1]},C. {each[2]},D. {each[3]},{L}"),
        ("Question,A,B,C,D,Answer", '"{q}", "{each[0]}", {each[1]}, {each[2]}, {each[3]}, {L}'),
        ("Lösung,Antwort 1,Antwort 2,Antwort 3,Antwort 4,Frage", "{one},{o},{q}"),
        ("Вопрос,А,Б,В,Г,Ответ", "{q},{o},{ru}"),
        ("問題番号,問題,答え,選択肢1,選択肢2,選択肢3,選択肢4,正解済", "{n},{q},{one},{o},False"),
        ("Swali,Chaguo 1,Chaguo 2,Chaguo 3,Chaguo 4,Jibu", "{q},{o},{one}"),
        ("Swali,Moja,Mbili,Tatu,Nne,Jibu", "{q},{o},{text}"),
        ("Question,Red,Blue,Green,Yellow,Correct", "{q},{o},{one}"),
        ("Question,Red,Blue,Green,Yellow,Correct", "{q},{o},{text}"),
        ("title,a,b,c,d,answer", "{q},{o},{l}"),
        ("q,a1,a2,a3,a4,ans", "{q},{o},{one}"),
        ("Question,Answers,,,,Correct", "{q},{o},{L}"),
        ("Question,Answer,Answer,Answer,Answer,Correct", "{q},{o},{one}"),
        ("Question Name,Question Text,Question Answers,Correct", "Item {n},{q},{piped},{text}"),
        ("question,options,answer", "{q},{piped},{text}"),
        ("question,answers,correct", '{q},"{o}",{one}'),
        ("question,choices,answer", '{q},"{list}",{zero}'),
        ("question,correct_answer,incorrect_answers", '{q},{text},"{wrongs}"'),
        ("question,optionA,optionB,optionC,answer", "{q},{w},{text}"),
        ("Frage,Richtig,Falsch 1,Falsch 2,Falsch 3", "{q},{text},{w}"),
        ("Question,Answer 1 (correct),Answer 2,Answer 3,Answer 4", "{q},{text},{w}"),
        ("Question,A,A correct,B,B correct,C,C correct,D,D correct", "{q},{flags}"),
        ("Question,A,B,C,D", "{q},{star}"),
        (
            "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
            "Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)",
            "{q},{text},{w}",
        ),
        (
            "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,"
            "Correct Answer,Time in seconds,Image Link\n"
            "What to ask (required),Its kind,One (required),Two (required),Three (optional)",
            "{q},Multiple Choice,{o},,{one},30,",
        ),
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_every_layout_gives_the_same_questions(header, row, separator):
    text = table(header, row)
    if '"{' not in row:
        text = text.replace(",", separator)
    reading = read(text)
    assert looks_like_table(text)
    assert [(q.text, set(q.options), q.answer) for q in reading.questions] == CLEAN
    assert (reading.skipped, reading.doubts) == ([], [])


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("Red?,Mars,Venus,Earth\nRinged?,Saturn,Pluto,Ceres", Key.FIRST, ["Mars", "Saturn"]),
        ("Red?,Io,Mars,Sun,1\nRinged?,Io,Sun,Saturn,2", Key.FROM_ZERO, ["Mars", "Saturn"]),
        ("Red?,Mars,Io,Sun,0\nRinged?,Io,Sun,Saturn,3", Key.FROM_ZERO, ["Mars"]),
        ("Question,A,B,C,Answer\n1+1?,2,3,1,2\n1+2?,3,1,2,3", Key.TEXT, ["2", "3"]),
        ("Question,A,B,C,Answer\nLast?,C,A,B,C\nFirst?,B,C,A,A", Key.TEXT, ["C", "A"]),
        ("Red?,Mars,Io,Sun,1,3\nRinged?,Io,Sun,Saturn,3,1", Key.FROM_ONE, ["Mars", "Saturn"]),
    ],
)
def test_a_key_that_the_file_cannot_settle_is_asked_for(text, key, expected):
    reading = read(text)
    assert (reading.questions, len(reading.skipped)) == ([], 2)
    assert key in dict(reading.doubts[0].choices)
    settled = read(text, key=key)
    assert (answers(settled), settled.doubts, settled.key) == (expected, [], key)


@pytest.mark.parametrize(
    ("header", "row", "digits"),
    [
        ("", "{digit},Why {n}?,a{n},b{n},c{n}", "213132"),
        ("", "Why {n}?,a{n},b{n},c{n},{digit}", "112233"),
        ("Question,Option 1,Option 2,Option 3,Answer\n", "Why {n}?,x,y,z,{digit}", "1221211212"),
    ],
)
def test_digits_that_may_be_levels_or_count_from_zero_are_asked_about(header, row, digits):
    text = header + "\n".join(row.format(n=n, digit=digit) for n, digit in enumerate(digits))
    assert (read(text).questions, len(read(text).doubts)) == ([], 1)
    assert len(read(text, key=Key.FROM_ONE).questions) == len(digits)


def test_an_answer_that_is_always_one_names_option_one():
    text = "Question,Option 1,Option 2,Answer\n" + "Red?,Mars,Io,1\n" * 8
    assert answers(read(text)) == ["Mars"] * 8


def test_a_doubt_skips_only_the_rows_that_hang_on_it():
    reading = read("Question,A,B,C,Answer\n1+1?,2,3,1,2\n1+2?,1,2,3,3\nLegs of a bee?,,,,6")
    assert answers(reading) == ["3", "6"]
    assert [skipped.where for skipped in reading.skipped] == ["row 2"]


def test_a_template_counts_from_one():
    text = "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nRed?,Io,Mars,Sun,2\n"
    assert answers(read(text)) == ["Mars"]


def test_each_bad_row_is_listed_with_its_reason():
    text = table("Question,A,B,C,D,Answer", "{q},{o},{one}") + (
        'Two?,a,b,c,d,"1,3"\nNone?,a,b,c,d,\nFar?,a,b,c,d,7\n,a,b,c,d,1\n,,,,,\n'
        "Shifted,by one?,4,3,2,1,2\nA pair?,,,,,Oslo\n"
    )
    reading = read(text)
    assert len(reading.questions) == 4
    assert [(skipped.where, skipped.why[:22]) for skipped in reading.skipped] == [
        ("row 6", "its answer “1,3” names"),
        ("row 7", "no answer is marked as"),
        ("row 8", "its answer “7” does no"),
        ("row 9", "the question has no te"),
        ("row 11", "it has more cells than"),
        ("row 12", "it has no options, and"),
    ]
    assert reading.skipped[-1].pair.answer == "Oslo"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Red planet?\tVenus\tMars\tPluto\tB", ["Mars"]),
        ("Legs of a bee?\t6", ["6"]),
        ("Pi?;3,14\nLegs of a bee?;6", ["3.14", "6"]),
        ("5+5,10\n7+3,10\n1+1,2", ["10", "10", "2"]),
        ("Root of 25?,Maths,5\nHalf of 6?,Maths,3\nBits in a byte?,IT,8\n2+2?,Maths,4", [*"5384"]),
        ("Ice floats,TRUE\nLead floats,false", ["True", "False"]),
        ("Frage;Antwort\nEis schwimmt;w\nBlei schwimmt;f", ["Wahr", "Falsch"]),
        (
            "Question,A,B,Answer\nIce floats,True,False,TRUE\nLead too,True,False,F",
            ["True", "False"],
        ),
        (
            "Ice floats?,Yes,No,A\nRed?,Io,Sun,Mars,C\nBig?,Io,Sun,Mars,Eris,B",
            ["Yes", "Mars", "Sun"],
        ),
        ("Red?,Io,Sun,Mars,C\nLegs of a bee?,6\nBig?,Io,Sun,Mars,B", ["Mars", "6", "Sun"]),
        ("Question,A,B,C,Answer\nRed?,Io,Sun,Mars,3\nIce floats?,Yes,No,1", ["Mars", "Yes"]),
        ("Question,A,B,Answer\nIn Rome, who ruled?,Nero,Ivan,A\nRed?,Io,Mars,B", ["Nero", "Mars"]),
        ('"Question,A,B,Answer"\n"Red?,Io,""Mars, 4th"",B"', ["Mars, 4th"]),
        ("Question,Correct,Option 1,Option 2\n2+2?,4,3,5\n1+1?,2,3,4\n3+3?,6,1,2", [*"426"]),
        ("Question,A,B,C,Answer\nRed?,Io,Mars,Sun,II\nBig?,Io,Mars,Sun,third", ["Mars", "Sun"]),
        ("Question,A,B,Answer\nUnit?,Second,Ohm,second\nRed?,Io,Mars,Mars", ["Second", "Mars"]),
        ("Question,True,False,Answer\nLead floats,True,False,False", ["False"]),
        ("Answer,Option 3,Option 2,Option 1,Question\n3,Mars,Io,Sun,Red?", ["Mars"]),
        ("Question,Option,Correct\nRed?,Io,\n,Mars,x\nBig?,Sun,1\nBig?,Io,0", ["Mars", "Sun"]),
        ("Red?,Io,Mars,Sun,0,1,0\nBig?,Io,Mars,Sun,0,0,1", ["Mars", "Sun"]),
        ("Red?,Io,Mars,Sun,2\nBig?,Io,Mars,Sun,3\nMoon?,Io,Sun,Mars,1", ["Mars", "Sun", "Io"]),
        ("```csv\nQuestion,A,B,Answer\nRed?,Io,Mars,B\n```", ["Mars"]),
        ("front;back;hint\n2 + 2;4;Even\n3 + 4;7;Odd", ["4", "7"]),
        ("Question,Answer 1,Answer 2,Time limit,Correct answer\nRed?,Mars,Io,20,1", ["Mars"]),
        ("1;Bones?;206;Body\n2;Keys of a piano?;88;Music", ["206", "88"]),
        ("Question;Options;Answer\nRed?;A Io|B Mars;Mars", ["B Mars"]),
        (
            "Question,A,B,C,Correct index,Correct text\nRed?,Io,Mars,Sun,1,Mars",
            ["Mars"],
        ),
        ("Red?|Io|Sun|Mars|C\nBig?|Io|Sun|Mars|B", ["Mars", "Sun"]),
    ],
)
def test_small_and_ragged_tables(text, expected):
    reading = read(text)
    assert (answers(reading), reading.skipped) == (expected, [])


def test_an_option_that_was_pushed_into_the_answer_column_is_no_key():
    reading = read("Question,A,B,C,Answer,Note\nWhich,one?,5,4,2,3,So\nBig?,Io,Mars,Sun,3,So")
    assert (answers(reading), len(reading.skipped)) == (["Sun"], 1)


def test_one_broken_row_does_not_make_options_of_an_empty_column():
    reading = read("".join(f"Twice {n}?;;{2 * n}\n" for n in range(20)) + ";Half of 8?;;4")
    assert (len(reading.questions), len(reading.skipped), reading.doubts) == (20, 1, [])


def test_guesses_and_choices_may_take_turns_through_a_long_file():
    rows = (f"Twice {n}?,,,,{2 * n}\nRed {n}?,Io {n},Mars {n},Sun {n},B\n" for n in range(200))
    assert [q.kind for q in read("".join(rows)).questions] == ["guess", "choice"] * 200


def test_stray_quotes_stay_in_their_own_cell():
    texts = ['"Emma" is by?', '"Emma is by?', 'Who wrote "Emma"?', "Two\nlines?", 'Is 5" long?']
    cells = [*texts[:2], f'"{texts[2]}"', f'"{texts[3]}"', texts[4]]
    reading = read("".join(f"{cell};Austen;Eliot;Woolf;A\n" for cell in cells))
    assert [question.text for question in reading.questions] == texts


def test_the_other_columns_are_kept():
    [question] = read(
        "Category;Question;Answer;Unit;Explanation;Difficulty;Source\n"
        "Rivers, Europe;How long is the Po?;652;km;It ends; at last;Schwer;Atlas"
    ).questions
    assert (question.tags, question.unit, question.difficulty, question.source) == (
        ("Rivers", "Europe"),
        "km",
        "hard",
        "Atlas",
    )
    assert question.note == "It ends; at last"


def test_the_user_can_overrule_the_header_and_the_columns():
    text = "Land,Capital,Other\nPeru,Lima,Quito\n"
    columns = (Role.QUESTION, Role.RIGHT_OPTION, Role.OPTION)
    reading = read(text, columns=columns, has_header=True)
    assert (answers(reading), reading.has_header) == (["Lima"], True)
    assert reading.columns[1] == ("Capital", "Lima", Role.RIGHT_OPTION)
    assert answers(read(text, columns=columns, has_header=False)) == ["Capital", "Lima"]


@pytest.mark.parametrize(
    "text",
    [
        "1.\tRed planet?\na)\tMars\nb)\tVenus\nAnswer:\ta\n",
        "Well, how long is it?\n12\nHow wide, in metres?\n3,5\nHow deep?\n7\n",
        "First, boil water.\nThen, add tea.\nLast, wait.\n",
        '{"results": [1, 2, 3, 4]}',
        "",
    ],
)
def test_other_text_is_no_table(text):
    assert not looks_like_table(text)


def test_reading_can_be_cancelled():
    def cancel(_share):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_delimited("How many?,1\n" * 600, Settings(), cancel)


WORDS = ',,Question,Answer,Correct,Wrong,Options,A,B,0,1,2,Why?,*x,a|b,true,1.250,",a) x,b) y,[],²'
CELLS = st.sampled_from(WORDS.split(",")) | st.text(max_size=4)
SETTINGS = st.builds(
    Settings,
    key=st.none() | st.sampled_from(Key),
    columns=st.just(()) | st.lists(st.sampled_from(Role), max_size=6).map(tuple),
    has_header=st.none() | st.booleans(),
)


@given(st.lists(st.lists(CELLS, max_size=7).map(",".join), max_size=7).map("\n".join), SETTINGS)
def test_any_text_gives_playable_questions_or_a_refusal(text, settings):
    looks_like_table(text)
    with suppress(Unreadable):
        assert not any(map(flaw_of, read_delimited(text, settings, unwatched).questions))
