"""Quiz's set-up. Every field has a default, so Enter starts a game."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout

from gm_studio.content.games.quiz import ALL, MAX_QUESTIONS, QuizRules, quiz_problems, round_packs
from gm_studio.content.kinds import DISTANCE
from gm_studio.content.language import tr
from gm_studio.content.session import Session
from gm_studio.content.starter_packs import suits
from gm_studio.play.quiz.length import expected_length
from gm_studio.play.quiz.opening import available
from gm_studio.play.setup_problems import SetupProblem, question_problems, stopping
from gm_studio.storage.library import Library
from gm_studio.ui.games.quiz.teams import TeamsForm
from gm_studio.ui.setup.frame import Services, SetupFrame
from gm_studio.ui.widgets.forms import choice_of, number_from
from gm_studio.ui.widgets.line_table import Line, LineTable
from gm_studio.ui.widgets.parts import button, column, framed, label, row

_STARTER = QuizRules(questions=10, order="shuffled")
_LONGEST_WHOLE = (
    25  # a longer pack is a bank to draw from, and not a quiz that someone has laid out
)


def _with_defaults(library: Library, session: Session) -> Session:
    """For a session that nobody has set up yet: a short starter."""
    if session.teams or session.game_rules:
        return session
    if not session.packs:
        playable = [pack.id for pack in library.packs.summaries() if pack.choices + pack.guesses]
        suited = [id_ for id_ in playable if suits(id_, session.language, playable)]
        session = replace(session, packs=tuple(suited[:1]))
    longest = max((available(library.packs, session, id_) for id_ in session.packs), default=0)
    return session.with_rules(_STARTER) if longest > _LONGEST_WHOLE else session


class QuizSetupPage(SetupFrame):
    manual_page = "quiz"

    def __init__(self, library: Library, session: Session, services: Services) -> None:
        session = _with_defaults(library, session)
        super().__init__(library, session, services)
        rules, self._order = session.rules_as(QuizRules), list(session.packs)
        self._available = lru_cache(maxsize=256)(partial(available, library.packs))
        self.teams = TeamsForm(session.teams, session.language, single_players=rules.single_players)
        self.rounds = LineTable(tr("Rounds"), lead_width=34)
        self.rounds.when_empty = tr("Tick a pack for each round.")
        self.earlier = button(tr("Earlier"), partial(self._move, -1))
        self.later = button(tr("Later"), partial(self._move, 1))
        self.size_box = number_from(ALL, MAX_QUESTIONS, rules.questions, zero=tr("All"))
        orders = (tr("As in the pack"), "pack"), (tr("Shuffled, fresh ones first"), "shuffled")
        self.order_box = choice_of(orders, rules.order)
        self.question_clock, self.guess_clock = (
            number_from(0, 3600, seconds, tr(" s"), tr("No clock"))
            for seconds in (session.timers.choice_seconds, rules.guess_seconds)
        )
        self.length = label("", "heading", wraps=True)
        self.length.setToolTip(tr("A rough figure, from the clocks and the number of teams."))
        settings = QFormLayout()
        for words, box in (
            (tr("Questions a round"), self.size_box),
            (tr("Their order"), self.order_box),
            (tr("Clock for a question"), self.question_clock),
            (tr("Clock for a guess"), self.guess_clock),
        ):
            box.setAccessibleName(words)
            settings.addRow(label(words, "dim"), box)
        head = row(label(tr("Rounds"), "heading"), None, self.earlier, self.later)
        board = column(head, self.rounds, self.length, settings, margin=14)
        packs = framed(column(label(tr("Packs"), "heading"), self.questions), "")
        self._frame(tr("Set up Quiz"), board, self.teams, {tr("Packs"): packs})
        self.tabs.button(0).hide()  # one alone would be a button that does nothing
        self._name_in_the_language(self.teams.names)
        self._seat_the_class(self.teams)
        for number in self.size_box, self.question_clock, self.guess_clock:
            number.valueChanged.connect(self.refresh)
        self.order_box.currentIndexChanged.connect(self.refresh)
        self.teams.changed.connect(self.refresh)
        self.phones.toggled.connect(self.refresh)
        self.rounds.moved.connect(self._offer_moves)
        self.rounds.entered.connect(self.start_button.click)
        self.refresh()
        if session.title == self.title.placeholderText() and not session.id:
            self.title.clear()  # so that it goes on following the packs

    @property
    def session(self) -> Session:
        ticked = self.questions.pack_ids
        packs = tuple(id_ for id_ in dict.fromkeys((*self._order, *ticked)) if id_ in ticked)
        only = self.questions.summaries.get(packs[0]) if len(packs) == 1 else None
        fields = self._shared_fields(only.title if only else tr("Quiz")) | {"packs": packs}
        timers = replace(self._base.timers, choice_seconds=self.question_clock.value())
        rules = QuizRules(
            self.size_box.value(),
            self.order_box.currentData(),
            self.guess_clock.value(),
            self.teams.single_players,
        )
        return replace(self._base, teams=self.teams.teams, timers=timers, **fields).with_rules(
            rules
        )

    def refresh(self) -> None:
        session, packs = self.session, self.questions.summaries
        self._order, rules = list(session.packs), session.rules_as(QuizRules)
        chosen = Session(packs=session.packs, selection=session.selection)
        have = {id_: self._available(chosen, id_) for id_ in round_packs(session)}
        lines = [
            Line(
                packs[id_].title if id_ in packs else id_,
                str(number),
                rest=_how_many(rules.round_size(count), count),
            )
            for number, (id_, count) in enumerate(have.items(), 1)
        ]
        self.rounds.show_lines(len(lines), lines.__getitem__)
        self._offer_moves()
        sizes, supply = list(map(rules.round_size, have.values())), self.questions.supply()
        guess_share = supply[DISTANCE] / max(1, sum(supply.values()))
        length = expected_length(session, sizes, guess_share, has_phones=self.phones.isChecked())
        questions = tr.n(sum(sizes), "{n} question", "{n} questions")
        self.length.setText(f"{questions} · {length.in_words()}" if any(sizes) else "")
        problems = [*map(stopping, quiz_problems(session))]
        problems += question_problems(session, packs, supply, {})
        self._show_problems([*problems, *self._short_rounds(have, rules)])

    def _short_rounds(self, have: dict[str, int], rules: QuizRules) -> Iterator[SetupProblem]:
        if not any(have.values()):
            yield SetupProblem(tr("This quiz has no questions. Choose a pack that has some."), True)
        for id_, count in have.items():
            if (pack := self.questions.summaries.get(id_)) is None:
                continue
            if not count:
                words = tr(
                    "{pack} has no such questions, so its round is left out.", pack=pack.title
                )
                yield SetupProblem(words)
            elif rules.questions == ALL and count > MAX_QUESTIONS:
                words = tr(
                    "A round has at most {most} questions, and {pack} has more.",
                    most=MAX_QUESTIONS,
                    pack=pack.title,
                )
                yield SetupProblem(words)

    def _offer_moves(self) -> None:
        at = self.rounds.current
        self.earlier.setEnabled(0 < at < len(self._order))
        self.later.setEnabled(0 <= at < len(self._order) - 1)

    def _move(self, by: int) -> None:
        at = self.rounds.current
        self._order.insert(at + by, self._order.pop(at))
        self.refresh()
        self.rounds.point_at(at + by)


def _how_many(asked: int, count: int) -> str:
    if asked < count:
        return tr("{asked} of its {count} questions", asked=asked, count=count)
    return tr.n(count, "{n} question", "{n} questions")


PAGE = QuizSetupPage
