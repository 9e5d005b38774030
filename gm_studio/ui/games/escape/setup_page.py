"""Escape's set-up. Every field has a default, so Enter starts a game."""

from msgspec.structs import replace

from gm_studio.content.games.escape import GateRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.language import bundled_words, tr
from gm_studio.content.layout import EscapeRules, Layout
from gm_studio.content.session import Selection, Session, Timers, escape_problems
from gm_studio.formats.bundled import LAYOUT_FOR_THREE
from gm_studio.play.escape.length import questions_needed
from gm_studio.play.setup_problems import SetupProblem, question_problems, stopping
from gm_studio.storage.library import Library
from gm_studio.ui.boards.board_widget import BoardWidget
from gm_studio.ui.games.escape.length_label import LengthLabel
from gm_studio.ui.games.escape.players import PlayersForm
from gm_studio.ui.games.escape.rules import SESSION_RULES
from gm_studio.ui.setup.frame import Services, SetupFrame
from gm_studio.ui.setup.preview import show_layout
from gm_studio.ui.setup.rules import RulesForm
from gm_studio.ui.widgets.forms import choice_of
from gm_studio.ui.widgets.parts import button, column, label, literal, row, scrolling
from gm_studio.ui.widgets.wording import title_choices


class EscapeSetupPage(SetupFrame):
    manual_page = "escape"

    def __init__(self, library: Library, session: Session, services: Services) -> None:
        super().__init__(library, session, services)
        self.layouts = choice_of(
            title_choices(library.layouts.titles()), session.layout or "classic"
        )
        self.layouts.setAccessibleName(tr("Layout"))
        self._layout = self._chosen_layout()
        self.picture = BoardWidget(backdrop="panel")
        self._about, self.length = label("", "dim", wraps=True), LengthLabel()
        self.players = PlayersForm(session.teams, session.language, self._chance, dice=session.dice)
        rules = session.escape_rules or self._own_rules()
        if session.packs and not session.teams and rules.quiz_gate == "off":  # a pack is played
            rules = replace(rules, quiz_gate="obstacle")
        self.rules = RulesForm(SESSION_RULES, rules, session.rules_as(GateRules), session.timers)
        self.for_three = button("", self._take_layout_for_three)
        board = column(row(label(tr("Layout"), "heading"), self.layouts, spacing=16), margin=14)
        board.addWidget(self.for_three)
        board.addWidget(self.picture, 1)
        board.addWidget(self.length)
        board.addWidget(self._about)
        tabs = {
            tr("Rules and clocks"): scrolling(column(self.rules, None)),
            tr("Questions"): self.questions,
        }
        self._frame(tr("Set up Escape"), board, self.players, tabs)
        self._class_row.addWidget(self.players.draw_button)
        self.players.offer_pupils(self.group.present)
        self.group.editTextChanged.connect(lambda: self.players.offer_pupils(self.group.present))
        self._name_in_the_language([each.name for each in self.players.rows])
        self.layouts.currentIndexChanged.connect(self._load_layout)
        self.players.changed.connect(self.refresh)
        self.rules.changed.connect(self.refresh)
        if session.title == self.layouts.currentText() and not session.id:
            self.title.clear()
        self.refresh()
        if session.layout not in ("", self.layouts.currentData()):
            self.tell(tr("This session's layout has been deleted, so another is chosen."))

    @property
    def session(self) -> Session:
        rules = self.rules.read(EscapeRules)
        session = replace(
            self._base,
            layout=self.layouts.currentData() or "",
            teams=self.players.teams,
            dice=self.players.dice.isChecked(),
            # Left out where it can be, so that the layout's next edit is followed.
            escape_rules=None if rules == self._own_rules() else rules,
            timers=self.rules.read(Timers),
            **self._shared_fields(self.layouts.currentText()),
        )
        if rules.quiz_gate == "off":
            return replace(session, packs=(), selection=Selection(), game_rules=())
        return session.with_rules(self.rules.read(GateRules))

    def _chosen_layout(self) -> Layout | None:
        return self._library.layouts.get(self.layouts.currentData() or "")

    def _own_rules(self) -> EscapeRules:
        return self._layout.rules if self._layout else EscapeRules()

    def _load_layout(self) -> None:
        """A layout brings its house rules, save those that were changed here."""
        chosen, old = self.rules.read(EscapeRules), self._own_rules()
        pairs = ((key, getattr(chosen, key)) for key in EscapeRules.__struct_fields__)
        kept = {key: value for key, value in pairs if value != getattr(old, key)}
        if self._layout and self.title.text() in (
            self._layout.title,
            bundled_words(self._layout.title),
        ):
            self.title.clear()
        self._layout = self._chosen_layout()
        self.rules.show_values(replace(self._own_rules(), **kept))
        self.refresh()

    def _offer_layout_for_three(self) -> None:
        at = self.layouts.findData(LAYOUT_FOR_THREE)
        words = tr("Use {title}, which is balanced for three", title=self.layouts.itemText(at))
        self.for_three.setText(literal(words))
        is_other = at not in (-1, self.layouts.currentIndex())
        self.for_three.setVisible(self.players.count == 3 and is_other)

    def _take_layout_for_three(self) -> None:
        self.layouts.setFocus()  # the button is about to go
        self.layouts.setCurrentIndex(self.layouts.findData(LAYOUT_FOR_THREE))

    def refresh(self) -> None:
        session, layout = self.session, self._layout
        self._offer_layout_for_three()
        self._about.setText(show_layout(self.picture, layout, len(session.teams)))
        is_quiz = self.rules.read(EscapeRules).quiz_gate != "off"
        for tab in self.tabs.buttons():  # one alone would be a button that does nothing
            tab.setVisible(is_quiz)
        for key in "bystanders", "choice_seconds":
            self.rules.show_field(key, is_shown=is_quiz)
        problems = [SetupProblem(tr("The library has no layout. Make one from Home."), True)]
        if layout:
            problems = list(map(stopping, escape_problems(session, layout)))
        self.length.follow(session, None if problems else layout)
        needed = questions_needed(session, layout) if layout and not problems else 0
        supply = self.questions.supply()
        problems += question_problems(
            session, self.questions.summaries, supply, {RIGHT_OR_WRONG: needed}
        )
        self._show_problems(problems)


PAGE = EscapeSetupPage
