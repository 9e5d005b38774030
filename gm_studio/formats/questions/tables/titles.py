"""What a column's title says that it holds, in many languages."""

import re
from enum import Enum, auto
from functools import lru_cache

from gm_studio.content.words import fold
from gm_studio.formats.questions.lexicon import ANSWER, NOTE, OPTIONS, RIGHT
from gm_studio.formats.questions.reading import Role
from gm_studio.formats.questions.tables.cells import Row, asks, filled

# By this title our own exports are known, and read with no guessing.
OWN_ANSWER_TITLE = "Answer (letter, or a guess's number)"
OWN_SHEET = "Questions"


class Sense(Enum):
    """What a title may say that is not yet a role."""

    RIGHT = auto()
    WRONG = auto()
    REPLY = auto()  # "answer": the right one if it stands alone, an option if it is one of many
    COUNT = auto()


# What titles add to the lexicon's words.
# A word that ends in * is a stem. Scripts that use no spaces are matched anywhere in a title.
_WORDS: dict[Role | Sense, str] = {
    Role.NOTE: "expla* notes comment* reason* solutiontext erklar* erklaer* begrund*"
    " begruend* erlauter* kommentar* explic* spiegaz* magyarazat* megjegyzes* wyjasn*"
    " toelichting vysvetl* penjelasan justifica* пояснен* объяснен*"
    " коммент* 解説 解释 説明 說明 해설",
    Role.IGNORED: "time timer seconds duration limit points point score marks weight image* img"
    " picture photo audio video media url link type typ tipo tipus hint* tipp zeit punkte bild*"
    " temps tiempo tempo puntos pontos pont imagem kep czas date created* status user* selected"
    " your count total тип время балл* 题型 題型 类型 图片 画像 时间 分值",
    Sense.WRONG: "incorrect* wrong* distract* distrator* false fake decoy* bad falsch* faux fausse*"
    " mauvais* incorret* errad* errat* sbagliat* fals* rossz* hibas* helytelen* bledn* zla zle"
    " niepopraw* fout* gresit* spatn* nespravn* yanlis salah неправил* неверн* 错误 錯誤 不正解"
    " 誤答 오답 notogri muqobil qoshimcha",
    Sense.RIGHT: "correct* good key solution* solucion* solucao soluzione richtig* korrekt*"
    " losung* loesung* bon corret* certo gabarito giust* esatt* helyes* megoldas* popraw*"
    " prawidl* dobra juist* goed* corect* spravn* kunci ratt* riktig* rigtig* true правил*"
    " верн* σωστ* صحيح 正解 正答 正确 正確 정답 togri",
    Role.DIFFICULTY: "difficult* level schwierig* niveau nivel dificul* difficolta livello"
    " nehezseg* szint poziom trudnosc* moeilijk* zorluk сложност* уровень 难度 難度 難易度 난이도",
    Role.TAGS: "tag tags categor* kategor* topic* subject* theme* thema tema* chapter* section"
    " kapitel fach materia matiere disciplina keyword* cimke* onderwerp domain категор* тема"
    " 分类 分類 类别 類別 カテゴリ ジャンル 카테고리",
    Role.SOURCE: "source* reference* quelle fuente fonte forras zrodlo bron источник 出典 来源",
    Role.UNIT: "unit units einheit unite unidad unidade unita mertekegyseg egyseg jednostka"
    " eenheid единиц* 单位 単位",
    Role.LOCKED: "locked",
    Role.OPTION: "option* opt op choice* alternativ* opcion* opcao opzion* opcja opcje opcio*"
    " optie* optiun* variant* choix proposition* auswahl* wahl scelta keuze* lehetoseg*"
    " moznost* secenek* pilihan opsi вариант* варіант* επιλογ* خيار 选项 選項 選択肢 보기 선택",
    Sense.REPLY: "answer* antwort* reponse* rep respuesta* resposta* rispost* valasz* odpow*"
    " odp antwoord* raspuns* odpoved* odgovor* cevap* svar* vastaus* response* back ответ*"
    " відповід* απαντησ* جواب جابة תשובה 解答 回答 答 답",
    Role.QUESTION: "question* ques qn prompt stem statement aussage front"
    " frage* pregunta* pergunta* questao questoes"
    " enunciado enonce domand* kerdes* pytani* vraag vragen intrebar* otazk* pitanj* soru sorular"
    " savol* pertanyaan soal fraga sporsmal sporgsmal kysymys hoi вопрос* питання запитання ερωτησ*"
    " سؤال שאלה 问题 問題 题目 題目 题干 題幹 質問 문제 질문",
    Sense.COUNT: "id no nr num number numero nummer index idx lp sorszam order номер 番号 序号"
    " 编号 題號 题号 번호",
}


def _pattern(words: str) -> re.Pattern[str]:
    def one(word: str) -> str:
        if word[0] >= "\u0590":
            return word
        return rf"\b{word[:-1]}" if word.endswith("*") else rf"\b{word}\b"

    return re.compile("|".join(map(one, fold(words).split())))


_TEMPLATES = (
    ("correct answer(s)",),
    ("answer 1", "time limit", "correct answer"),
    ("question type", "time in seconds"),
)
_SHARED = {Role.NOTE: NOTE, Sense.RIGHT: RIGHT, Role.OPTION: OPTIONS, Sense.REPLY: ANSWER}
_PATTERNS = {
    meaning: _pattern(" ".join((words, *(w for w in _SHARED.get(meaning, ()) if " " not in w))))
    for meaning, words in _WORDS.items()
}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|(?<=\d)(?=\D)|[_.]")
_ASIDE = re.compile(r"(?<=\S)\s*(?:[(\[（\n]|\s[-–]\s).*", re.DOTALL)
_POSITION = re.compile(r"(?:^|\b|(?<=[^\x00-\u2e7f]))(\d|[a-hабвгд]|one|two|three|four)$|^\d\b")
_GLUED = re.compile(
    r"^(correct|right|wrong|incorrect|question)(?=ans|opt|choice|text|id$|type|no$)"
)


def _head(title: str) -> str:
    """The title's plain words, without a remark such as "(optional)"."""
    words = fold(_WORD_BREAK.sub(" ", _ASIDE.sub("", title)))
    words = re.sub("(?<=[og])['‘’`ʻ](?=[a-z]{2}|g)", "", words)  # a part of the letter, in Uzbek
    return " ".join(re.findall(r"\w+|#", _GLUED.sub(r"\1 ", words)))


@lru_cache(maxsize=2000)
def meaning_of(title: str) -> Role | Sense | None:
    head = _head(title[:200])
    if not head or len(head.split()) > 5 or len(head) > 45:
        return None
    found = [meaning for meaning, pattern in _PATTERNS.items() if pattern.search(head)]
    numbered = bool(_POSITION.search(head))
    if head == "id":
        return Role.ID
    if not found:
        if head in ("q", "#"):
            return Role.QUESTION if head == "q" else Role.IGNORED
        return Role.OPTION if re.fullmatch(r"[a-hабвгд1-8]|([acor]|other) [0-8]", head) else None
    if found[0] is Role.QUESTION and (numbered or Sense.COUNT in found or "#" in head):
        return Role.IGNORED
    if found[0] in (Sense.REPLY, Role.OPTION):
        aside = fold(title[len(_ASIDE.sub("", title)) :]).strip("()[]-– ")
        for sense in Sense.WRONG, Sense.RIGHT:
            if " " not in aside and _PATTERNS[sense].match(aside):
                return sense  # Answer 1 (correct)
        if numbered:
            return Role.OPTION
        if Sense.COUNT in found or len(found) > 1:
            return Sense.REPLY  # answer number, answer option
    return Role.IGNORED if found[0] is Sense.COUNT else found[0]


def position_of(title: str) -> str:
    """The digit or letter by which a title counts its column, if it has one."""
    found = re.findall(r"\b[\da-h]\b", _head(title)) or re.findall(r"\d", _head(title))
    return found[0] if len(found) == 1 else ""


def is_header(row: Row) -> bool:
    if any(asks(title.rstrip(":")) and len(_head(title).split()) > 2 for title in row):
        return False
    if [_head(title) for title in row] in (["term", "definition"], ["word", "definition"]):
        return True
    meanings = [meaning for meaning in map(meaning_of, row) if meaning]
    answers = sum(m in (Role.OPTION, Sense.REPLY, Sense.RIGHT, Sense.WRONG) for m in meanings)
    if any(meaning_of(t) is Role.QUESTION and len(_head(t).split()) < 5 for t in row):
        return answers > 0 and len(meanings) >= 0.4 * filled(row)
    # With no title for the question, a row such as "Water is wet, Right, Wrong" must not pass.
    terse = all(meaning_of(title) or len(title.split()) < 2 for title in row)
    named = Sense.REPLY in meanings or Sense.RIGHT in meanings
    unique = len(set(filter(None, row))) == filled(row)
    return terse and named and unique and len(meanings) > filled(row) / 2 > 1


def may_title_the_key(title: str) -> bool:
    """Words that may mean other things, but not over a column whose cells name options."""
    return _head(title) in ("result", "resultado", "ergebnis", "label", "target", "gold", "rc")


def is_template(titles: Row) -> bool:
    """Kahoot, Blooket and Quizizz, which all count options from 1."""
    text = fold(" ".join(titles))
    return any(all(title in text for title in template) for template in _TEMPLATES)


def is_guidance(row: Row) -> bool:
    """The row under a template's header that says what to write in each column, or a rule."""
    if all(re.fullmatch(r"(:?-{2,}:?)?", text) for text in row):
        return True
    return sum(bool(re.search(r"\((required|optional)\b", text.lower())) for text in row) > 1
