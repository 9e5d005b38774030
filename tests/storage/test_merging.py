"""Authors who mail a pack back and forth, each with a real library."""

from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.merging.changes import ANSWERS, WHOLE, WORDING, Side, Standing
from gm_studio.content.problems import InputError
from gm_studio.content.progress import unwatched
from gm_studio.content.question import Pack, Question
from gm_studio.formats.own_file import read_own_file
from gm_studio.formats.pack_writing import yaml_bytes
from gm_studio.formats.questions.own_pack import read_yaml_pack
from gm_studio.storage.arrival import arrival_of, taking_in
from gm_studio.storage.bulk_edits import rewriting
from gm_studio.storage.database import Database, StorageError
from gm_studio.storage.edits import Header
from tests.libraries import new_library

RED = Question("The red planet?", "Mars", ("Mars", "Venus", "Earth"), "red")
MOONS = Question("Moons of Mars?", "2", id="moons")
SKY = Pack((RED, MOONS), "sky", "Sky")
NEW = Question("Rings?", "Saturn", ("Saturn", "Mars"), "rings")


class Author:
    def __init__(self, home):
        self.library, self._file = new_library(home, bundled=False), home / "mail.yaml"

    pack = property(lambda self: self.library.packs.get("sky"))
    questions = property(lambda self: {q.id: q for q in self.pack.questions})

    def write(self, pack):
        packs = self.library.packs
        header = packs.header("sky") or Header(pack)
        packs.apply(rewriting(header._replace(pack=pack), packs.rows_of("sky")))

    def hold(self, *questions):
        self.write(replace(self.pack, questions=questions))

    def edit(self, id_, **changes):
        self.hold(*(replace(q, **changes) if q.id == id_ else q for q in self.pack.questions))

    def share(self):
        pack = self.pack
        return yaml_bytes(pack, unwatched, self.library.packs.note_sharing(pack))

    def look(self, data):
        self._file.write_bytes(data)
        return arrival_of(self.library, read_own_file(self._file, self.library.known))

    def standing(self, data):
        return self.look(data).updates[0].merge.standing

    def conflicts(self, data):
        return [(c.id, c.part) for c in self.look(data).updates[0].merge.changes if not c.newer]

    def take(self, data, settle=lambda change: pytest.fail(f"a conflict: {change}")):
        arrival = self.look(data)
        changes = [change for update in arrival.updates for change in update.merge.changes]
        sides = [change.newer or settle(change) for change in changes]
        return self.library.packs.apply(taking_in(self.library, arrival, sides)[0])


@pytest.fixture
def authors(tmp_path):
    made = [Author(tmp_path / name) for name in "abc"]
    made[0].write(SKY)
    for other in made[1:]:
        other.take(made[0].share())
    yield made
    for author in made:
        author.library.close()


def as_released(pack):
    return yaml_bytes(pack, unwatched)


def test_a_file_is_known_as_newer_older_or_diverged(authors):
    a, b, _ = authors
    first = a.share()
    assert b.standing(first) is Standing.SAME
    b.hold(RED, MOONS, NEW)
    assert a.standing(b.share()) is Standing.NEWER
    a.take(b.share())
    assert a.standing(first) is Standing.OLDER
    a.take(first)
    assert a.pack.questions == (RED, MOONS, NEW)
    a.edit("red", note="Rust")
    b.edit("moons", answer="3")
    assert a.standing(b.share()) is Standing.DIVERGED


@pytest.mark.parametrize(
    ("mine", "hers", "merged"),
    [
        ({"options": ("Mars", "Pluto", "Earth")}, {"note": "Rust"}, {}),
        ({"tags": ("a",)}, {"tags": ("b",)}, {"tags": ("a", "b")}),
        ({"text": "Red?"}, {"options": ("Ares", "Venus", "Earth"), "answer": "Ares"}, {}),
        (
            {"options": ("Mars", "Pluto", "Earth")},
            {"options": ("Mars", "Venus", "Ceres")},
            {"options": ("Mars", "Pluto", "Ceres")},
        ),
        ({"note": "Same"}, {"note": "Same"}, {}),
    ],
)
def test_changes_to_different_fields_both_survive(authors, mine, hers, merged):
    a, b, _ = authors
    a.edit("red", **mine)
    b.edit("red", **hers)
    a.take(b.share())
    b.take(a.share())
    assert a.questions["red"] == b.questions["red"] == replace(RED, **(mine | hers | merged))


@pytest.mark.parametrize(
    ("mine", "hers", "part"),
    [
        ({"note": "Rust"}, {"note": "Iron"}, "note"),
        ({"answer": "Venus"}, {"answer": "Earth"}, ANSWERS),
        ({"options": ("Mars", "Pluto", "Earth")}, {"answer": "Venus"}, ANSWERS),
        ({"options": ("Mars", "Io", "Earth")}, {"options": ("Mars", "Venus", "Io")}, ANSWERS),
        ({"text": "The Red Planet?"}, {"text": "Our planet?", "answer": "Earth"}, WORDING),
    ],
)
@pytest.mark.parametrize("side", [Side.MINE, Side.THEIRS])
def test_a_true_conflict_is_asked_once_and_never_mixes_a_key(authors, mine, hers, part, side):
    a, b, _ = authors
    a.edit("red", **mine)
    b.edit("red", **hers)
    sent = b.share()
    assert a.conflicts(sent) == [("red", part)]
    a.take(sent, lambda _: side)
    assert a.questions["red"] == replace(RED, **(mine if side is Side.MINE else hers))
    a.take(sent)
    changes = b.look(a.share()).updates[0].merge.changes
    assert any(change.overrules for change in changes) == (side is Side.MINE)
    b.take(a.share())
    assert a.pack == b.pack


def test_opposite_verdicts_meet_again(authors):
    a, b, _ = authors
    a.edit("moons", answer="3")
    b.edit("moons", answer="4")
    from_a, from_b = a.share(), b.share()
    a.take(from_b, lambda _: Side.MINE)
    b.take(from_a, lambda _: Side.MINE)
    assert a.conflicts(b.share()) == [("moons", ANSWERS)]


def test_both_sides_of_a_conflict_can_stay(authors):
    a, b, _ = authors
    a.edit("moons", answer="3")
    b.edit("moons", answer="4")
    a.take(b.share(), lambda _: Side.BOTH)
    b.take(a.share())
    assert [q.answer for q in b.pack.questions] == ["Mars", "3", "4"]


def test_a_deletion_travels_but_gives_way_to_an_edit(authors):
    a, b, c = authors
    a.hold(RED)
    c.edit("moons", note="Phobos")
    stale = b.share()
    b.take(a.share())
    b.take(stale)
    assert b.pack.questions == (RED,)
    assert c.conflicts(a.share()) == a.conflicts(c.share()) == [("moons", WHOLE)]
    c.take(a.share(), lambda _: Side.MINE)
    a.take(c.share())
    assert a.questions["moons"].note == "Phobos"


def test_a_question_that_is_unfinished_again_is_not_deleted_for_others(authors):
    a, b, _ = authors
    a.edit("moons", answer="")
    b.take(
        yaml_bytes(
            replace(a.pack, questions=(RED,)), unwatched, a.library.packs.note_sharing(a.pack)
        )
    )
    assert b.pack == SKY


def test_a_file_that_was_edited_by_hand_is_newer(authors):
    a, _, _ = authors
    typed = a.share().replace(b"answer: 2", b"answer: 3")
    a.edit("moons", note="Phobos")
    a.take(typed)
    assert a.questions["moons"] == replace(MOONS, answer="3", note="Phobos")


def test_a_question_that_a_file_spoils_is_not_taken_as_deleted(authors):
    reading = read_yaml_pack(authors[0].share().replace(b"answer: 2", b"answer: two"), "sky.yaml")
    assert [line.split()[0] for line in reading.ancestry.splitlines()] == ["@", "red"]


@pytest.mark.parametrize("spoilt", [b"  <<<<<<< HEAD\n  moons ", b"  moons answer=1\n  moons "])
def test_a_garbled_ancestry_removes_nothing(authors, spoilt):
    a, b, _ = authors
    b.hold(RED, MOONS, NEW)
    b.take(a.share().replace(b"  moons ", spoilt))
    assert b.pack.questions == (RED, MOONS, NEW)


def test_a_file_without_ancestry_is_merged_on_the_safe_side(authors):
    a, _, _ = authors
    a.edit("red", options=("Mars", "Pluto", "Earth"))
    hers = as_released(replace(SKY, questions=(replace(RED, note="Rust"), NEW)))
    assert a.standing(hers) is Standing.UNKNOWN
    a.take(hers)
    red = replace(RED, options=("Mars", "Pluto", "Earth"), note="Rust")
    assert a.questions == {"red": red, "moons": MOONS, "rings": NEW}
    assert a.standing(as_released(SKY)) is Standing.OLDER
    other_key = as_released(replace(SKY, questions=(replace(MOONS, answer="3"),)))
    assert a.conflicts(other_key) == [("moons", ANSWERS)]


def test_a_new_order_travels_and_an_insertion_keeps_its_place(authors):
    a, b, _ = authors
    a.hold(MOONS, RED)
    b.hold(RED, NEW, MOONS)
    b.take(a.share())
    a.take(b.share())
    assert a.pack.questions == b.pack.questions == (MOONS, RED, NEW)


def test_one_edit_is_a_small_diff(authors):
    a, _, _ = authors
    before = a.share()
    assert a.share() == before and b"\nversion: 1\n" in before
    a.edit("moons", answer="3")
    lines = zip(before.splitlines(), a.share().splitlines(), strict=True)
    assert sum(old != new for old, new in lines) == 2


def test_undo_takes_a_merge_back_and_the_file_can_be_merged_again(authors):
    a, b, _ = authors
    b.hold(replace(MOONS, answer="3"), NEW)
    a.library.packs.apply(a.take(sent := b.share()))
    assert (a.pack, a.standing(sent)) == (SKY, Standing.NEWER)


def test_a_pack_is_shared_though_the_library_cannot_be_written(authors, monkeypatch):
    a, b, _ = authors
    a.edit("moons", answer="3")
    with pytest.raises(InputError), monkeypatch.context() as patch:
        patch.setattr(Database, "writing", _full_disk)
        sent = a.share()
        a.edit("moons", answer="4")
    b.take(sent)
    assert b.questions["moons"].answer == "3"


def _full_disk(database):
    raise StorageError(database.path, "the disk is full")


def words_in(pack):
    """Each edit of the property test writes a word of its own."""
    fields = (f for q in pack.questions for f in (q.text, q.note, *q.options, *q.tags))
    return {pack.description, *fields} - {""}


def edit_by_chance(author, chance, word):
    pack = author.pack
    questions = list(pack.questions)
    at = chance.randrange(len(questions))
    question = questions[at]
    match chance.choice(["add", "delete", "move", "about", "text", "note", "tag", "option", "key"]):
        case "add":
            options = f"{word}a", f"{word}b", f"{word}c"
            questions.insert(at, Question(word, options[0], options, word))
        case "delete" if len(questions) > 3:
            del questions[at]
        case "move":
            questions.append(questions.pop(at))
        case "about":
            pack = replace(pack, description=word)
        case "text" | "note" as field:
            questions[at] = replace(question, **{field: word})
        case "tag":
            questions[at] = replace(question, tags=(*question.tags[-1:], word))
        case "option":
            old = chance.choice(question.options)
            options = tuple(word if option == old else option for option in question.options)
            answer = word if question.answer == old else question.answer
            questions[at] = replace(question, options=options, answer=answer)
        case "key":
            questions[at] = replace(question, answer=chance.choice(question.options))
    author.write(replace(pack, questions=tuple(questions)))


def comparable(pack):
    questions = tuple(replace(q, tags=tuple(sorted(q.tags))) for q in pack.questions)
    return replace(pack, questions=questions)


@pytest.mark.parametrize("seed", range(40))
def test_three_libraries_lose_no_edit_and_come_to_agree(authors, seed):
    chance = Random(seed)
    start = [Question(f"q{n}", f"a{n}", (f"a{n}", f"b{n}", f"c{n}"), f"q{n}") for n in range(5)]
    authors[0].hold(*start)
    mail = [authors[0].share()]
    for author in authors:
        author.take(mail[0])
    written, given_up, revived = words_in(authors[0].pack), set(), []

    def settle(change):
        side = chance.choice([Side.MINE, Side.THEIRS])
        kept, lost = (change.mine, change.theirs)[:: 1 if side is Side.MINE else -1]
        revived.extend([kept] if change.part == WHOLE and kept else [])
        if isinstance(lost, Pack):
            given_up.update({lost.description} if change.part == "description" else ())
        elif lost:
            rest = {n: getattr(kept, n) for n in change.attributes} if kept else None
            after = (replace(lost, **rest),) if rest else ()
            given_up.update(words_in(Pack((lost,))) - words_in(Pack(after)))
        return side

    for step in range(60):
        author, roll = chance.choice(authors), chance.random()
        if roll < 0.45:
            before = words_in(author.pack)
            edit_by_chance(author, chance, f"w{step}")
            written |= words_in(author.pack) - before
            given_up |= before - words_in(author.pack)
        elif roll < 0.7 and author.pack.questions:
            mail.append(author.share())
        else:  # any file ever sent, however stale, and however often
            author.take(chance.choice(mail), settle)
    for _ in range(2):
        for at, author in enumerate(authors):
            authors[(at + 1) % 3].take(author.share(), settle)
    final = [comparable(author.pack) for author in authors]
    assert final[0] == final[1] == final[2]
    assert written - given_up <= words_in(final[0]) <= written
    # An edit that went with a deleted question may still follow it back, from an old file.
    for old in [] if revived else mail:
        authors[0].take(old)
    assert words_in(authors[0].pack) == words_in(final[0])
