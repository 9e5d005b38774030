"""The dialogs in which the game master puts something right. Each step they take can be undone."""

from collections import Counter
from random import Random

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from gm_studio.content.formulas import with_formulas
from gm_studio.content.language import tr
from gm_studio.content.problems import Refusal
from gm_studio.content.session import MAX_NAME
from gm_studio.play import journal as j
from gm_studio.play.host import HandsOverPlaces, KeepsScore, WithdrawsTeams
from gm_studio.play.opening import add_pack, follow_pack_fixes
from gm_studio.play.setup_problems import by_kind
from gm_studio.play.table import Stage, Table
from gm_studio.storage.errors import StorageError
from gm_studio.storage.library import Library
from gm_studio.ui.console.amend_form import AmendForm
from gm_studio.ui.console.commands import team_editing
from gm_studio.ui.console.driver import GameDriver
from gm_studio.ui.console.key_editor import KeyEditor
from gm_studio.ui.widgets.forms import Form, choice_of, number_from
from gm_studio.ui.widgets.parts import badge_icon, label


class Corrections:
    def __init__(self, parent: QWidget, driver: GameDriver, library: Library, chance: Random):
        self._parent, self._driver, self._game = parent, driver, driver.game
        self._library, self._chance = library, chance
        self._unmasked: Form | None = None
        self._packs_at: Table | None = None  # the step with which they agree, if they lag
        driver.changed.connect(self._catch_up_packs)

    def edit_team(self, team: str = "") -> None:
        form = Form(self._parent, team_editing(self._game.host), tr("Apply"))
        teams = self._teams(team)
        name = QLineEdit(teams.currentText(), maxLength=MAX_NAME)
        teams.currentTextChanged.connect(name.setText)
        points = number_from(-9999, 9999)
        reason = QLineEdit(maxLength=120, placeholderText=tr("The room will read this"))
        scoring = {tr("Points"): points, tr("Reason"): reason} if self._game.can_adjust else {}
        for words, field in {tr("Team"): teams, **scoring, tr("Name"): name}.items():
            form.add(words, field)

        def apply() -> None:
            chosen, new_name = teams.currentData(), " ".join(name.text().split())
            if points.value() and not self._game.host.prompt(self._game.table.state).round:
                raise Refusal(
                    tr("The game is over. To change a score, first undo its last reveal.")
                )
            if new_name != self._game.table.names[chosen]:
                self._do(j.Rename(chosen, new_name))
            if points.value():
                self._do(self.adjust(chosen, points.value(), reason.text().strip()))

        points.selectAll()
        form.ask(apply, (points if scoring else name) if team else teams)

    def withdraw_or_rejoin(self) -> None:
        game, title = self._game, tr("Withdraw a team, or let it rejoin")
        about = tr(
            "A withdrawn team is skipped, is not asked and cannot win. Its open claim or attack "
            "lapses. Its lands stay, undefended. It can rejoin at any time."
        )
        form = Form(self._parent, title, "", about)
        at_it = game.prompt.teams if game.table.stage is Stage.PICKING else ()
        teams = self._teams([*self._withdrawn(), *at_it, ""][0])
        for team in self._withdrawn():
            words = tr("{team} (withdrawn)", team=game.table.names[team])
            teams.setItemText(teams.findData(team), words)

        def name_the_step() -> None:
            is_back = teams.currentData() in self._withdrawn()
            form.confirm.setText(tr("Let it rejoin") if is_back else tr("Withdraw it"))

        teams.currentIndexChanged.connect(name_the_step)
        name_the_step()
        form.add(tr("Team"), teams)
        form.ask(lambda: self._do(self.presence(teams.currentData())), teams)

    def presence(self, team: str) -> j.Act:
        """Withdraws the team, or if it is withdrawn, lets it rejoin."""
        host = self._game.host
        assert isinstance(host, WithdrawsTeams)
        return j.Act(host.presence_action(team, is_in=team in self._withdrawn()))

    def _withdrawn(self) -> list[str]:
        table = self._game.table
        views = self._game.host.teams(table.state, table.names)
        return [team for team, view in views.items() if view.is_withdrawn]

    def give_land(self) -> None:
        form = Form(self._parent, tr("Hand a land to a team"), tr("Hand over"))
        host, table = self._game.host, self._game.table
        holders = {team.symbol: team.name for team in host.teams(table.state, table.names).values()}
        board = host.board(table.state, picking=False)
        assert board and isinstance(host, HandsOverPlaces)
        held = dict(zip(host.places, board.holdings, strict=True))
        free = tr("free")
        lands = choice_of(
            (f"{name} ({holders[holding.symbol] if holding else free})", name)
            for name, holding in sorted(held.items())
        )
        teams = self._teams("")
        teams.addItem(tr("Nobody: the land becomes free"), None)
        form.add(tr("Land"), lands)
        form.add(tr("To"), teams)
        form.ask(
            lambda: self._do(j.Act(host.give_action(teams.currentData(), lands.currentData()))),
            lands,
        )

    def end_round(self) -> None:
        host = self._game.host
        form = Form(self._parent, f"{host.terms.ending}?", tr("End it"), host.terms.about_ending)
        form.ask(lambda: self._do(j.Act(host.end_action())))

    def add_pack(self) -> None:
        held = Counter(card.pack_id for card in self._game.table.cards)
        summaries = self._library.packs.summaries()
        packs = {p.id: p for p in summaries if held[p.id] < p.choices + p.guesses}
        if not packs:
            self._driver.say(tr("Every pack in the library is in this game already."))
            return
        form = Form(self._parent, tr("Add a pack to this game"), tr("Add"))
        unused = [id_ for id_ in packs if not held[id_]]
        box = choice_of(
            ((f"{p.title} ({by_kind(p.choices, p.guesses)})", p.id) for p in packs.values()),
            unused[0] if unused else None,
        )
        form.add(tr("Pack"), box)

        def add() -> None:
            pack = packs[box.currentData()]
            add_pack(self._game, self._library, pack.id, pack.title, self._chance)

        form.ask(lambda: self._driver.runner.change(add), box)

    def rekey(self, *, is_masked: bool) -> None:
        """Between questions, it is the last one that is meant."""
        table = self._game.table
        if not (table.asking and (card := table.asking.card)):
            self.amend()
            return
        is_secret = is_masked and table.stage is Stage.READY
        text = "" if is_secret else with_formulas(card.question.text)
        form = Form(self._parent, tr("What counts as right?"), tr("Apply"), text)
        language = self._game.plan.session.language
        editor = KeyEditor(card, table.asking.key, language, is_masked=is_masked)
        in_pack = QCheckBox(tr("Correct the pack too, for later games"))
        if not is_masked:
            self._unmasked = form
            form.finished.connect(self._forget_unmasked)
        elif table.asking.key:
            why = tr("The present answer is hidden, and what you type here replaces it.")
            form.add("", label(why, "warning", wraps=True))
        form.add("", editor)
        form.add("", in_pack)
        in_pack.setHidden(card.is_aloud)

        def offer() -> None:
            # Masked, it would light up for exactly the answers that are wrong in the pack.
            in_pack.setEnabled(is_masked or editor.fits_a_pack())

        editor.changed.connect(offer)
        offer()
        form.ask(
            lambda: self._set_key(
                editor.key(), in_pack=in_pack.isChecked() and editor.fits_a_pack()
            ),
            editor,
        )

    def amend(self) -> None:
        def do(step: j.Amend) -> None:
            before = self._game.table
            self._do(step)
            self.follow_pack_fixes(before)

        AmendForm(self._parent, self._game, do)

    def adjust(self, team: str, points: int, reason: str = "") -> j.Act:
        host = self._game.host
        assert isinstance(host, KeepsScore)
        return j.Act(host.adjust_action(team, points), reason)

    def mask(self) -> None:
        """An open dialog would go on showing the answer when the room comes to see the console."""
        if self._unmasked:
            self._unmasked.reject()

    def _forget_unmasked(self, _result: int) -> None:
        self._unmasked = None

    def follow_pack_fixes(self, before: Table) -> None:
        """While the library cannot be written, the packs wait as the game's steps do."""
        before, self._packs_at = self._packs_at or before, None
        try:
            is_followed = follow_pack_fixes(self._library, before, self._game.table)
        except StorageError:
            self._packs_at = before
            return
        if not is_followed:
            self._driver.say(tr("This game is corrected, but its pack no longer has the question."))

    def _catch_up_packs(self) -> None:
        if self._packs_at and not self._game.saver.trouble:
            self.follow_pack_fixes(self._packs_at)

    def _set_key(self, key: tuple[str, ...], *, in_pack: bool) -> None:
        before = self._game.table
        if in_pack or not key or (before.asking and key != before.asking.key):
            self._do(j.Rekey(key, in_pack))
            self.follow_pack_fixes(before)

    def _teams(self, chosen: str) -> QComboBox:
        box = choice_of(((name, team) for team, name in self._game.table.names.items()), chosen)
        table = self._game.table
        for team, view in self._game.host.teams(table.state, table.names).items():
            box.setItemIcon(box.findData(team), badge_icon(view.symbol))
        return box

    def _do(self, step: j.Step) -> None:
        self._driver.runner.do(step)
