"""The ways to a past game: the list, a report and a replay, and what can be made of them."""

from collections.abc import Callable
from pathlib import Path

from gm_studio.content.ids import new_id
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError, Refusal
from gm_studio.content.progress import Progress
from gm_studio.formats.files import write_whole
from gm_studio.formats.record_file import record_text
from gm_studio.formats.report_sheet import workbook_bytes
from gm_studio.play.opening import resume_game
from gm_studio.play.report.class_results import ClassResults, class_results
from gm_studio.play.report.replay import Replay, replay_of
from gm_studio.play.report.revision import revision_pack, revision_title
from gm_studio.play.report.sheets import class_sheets, sheets_of
from gm_studio.play.report.summary import Report, report_of
from gm_studio.storage.games import GameSummary
from gm_studio.ui.navigation.page_window import PageWindow
from gm_studio.ui.navigation.ways import Way, Ways
from gm_studio.ui.past.class_care import ClassCare
from gm_studio.ui.past.class_page import ClassPage
from gm_studio.ui.past.findings_page import FindingsPage, Results
from gm_studio.ui.past.list_page import PastListPage
from gm_studio.ui.past.replay_page import ReplayPage
from gm_studio.ui.past.report_page import ReportPage
from gm_studio.ui.widgets.file_dialogs import ask_where
from gm_studio.ui.widgets.forms import Form


class PastRoutes:
    def __init__(self, window: PageWindow, navigator: Ways) -> None:
        self._window, self._navigator, self._library = window, navigator, navigator.library

    def show_list(self, id_: int | None = None) -> None:
        navigator = self._navigator
        if not navigator.leave_game(then=lambda: self.show_list(id_)):
            return
        page = PastListPage(self._library.games.summaries(), self._window.time.wall(), id_)
        page.left.connect(navigator.go_home)
        page.report_chosen.connect(lambda game: self.show_report(game.id))
        page.replay_chosen.connect(
            lambda game: self._replay(game.id, tr("Past games"), self.show_list)
        )
        page.continue_chosen.connect(
            lambda game: navigator.resume(game.id, then=lambda: self.show_list(game.id))
        )
        page.record_wanted.connect(self._save_record)
        page.delete_wanted.connect(lambda game: self._ask_to_delete(page, game))
        self._window.show_page(page, tr("Past games"))

    def show_report(self, id_: int, go_back: Way | None = None) -> None:
        """At once, since a game that has just been closed must not stay on the screen."""
        if not self._navigator.leave_game(then=lambda: self.show_report(id_, go_back)):
            return
        try:
            report = report_of(self._library, id_)
        except InputError as error:
            self.show_list(id_)
            self._window.banner.say(str(error))
            return
        page = ReportPage(report)
        page.left.connect(go_back or (lambda: self._navigator.go_back(lambda: self.show_list(id_))))
        if go_back or self._navigator.way_back:
            page.leave_button.setText(tr("‹  Back"))
        page.replay_chosen.connect(lambda: self._replay(id_, tr("Report"), self.show_report))
        page.class_chosen.connect(
            lambda: self.show_class(report.group, tr("Report"), lambda: self.show_report(id_))
        )
        self._show_findings(page)

    def show_class(self, name: str, back: str, go_back: Way) -> None:
        window = self._window

        def again() -> None:
            self.show_class(name, back, go_back)

        def show(results: ClassResults) -> None:
            if window.page is asking:
                page = ClassPage(results, back)
                page.left.connect(go_back)
                page.game_chosen.connect(lambda id_: self.show_report(id_, again))
                care = ClassCare(page, window, self._navigator, results.title)
                care.changed.connect(lambda now: self.show_class(now, back, go_back))
                care.forgotten.connect(self._navigator.go_home)
                page.pupils_button.clicked.connect(care.edit_pupils)
                page.rename_button.clicked.connect(care.ask_for_name)
                page.forget_button.clicked.connect(care.ask_to_forget)
                self._show_findings(page)

        if self._navigator.leave_game(then=again):
            asking = window.page
            window.background.run(
                tr("Reading the class's games…"),
                lambda progress: class_results(self._library, name, progress),
                show,
            )

    def _show_findings(self, page: FindingsPage) -> None:
        page.pdf_wanted.connect(lambda: self._export(page, ".pdf", "PDF", _pdf))
        page.workbook_wanted.connect(
            lambda: self._export(page, ".xlsx", tr("Excel workbook"), _workbook)
        )
        page.revision_wanted.connect(lambda: self._revise(page))
        self._window.show_page(page, page.report.title)

    def _replay(self, id_: int, back: str, go_back: Callable[[int], object]) -> None:
        window, asking = self._window, self._window.page

        def show(replay: Replay) -> None:
            if window.page is asking:
                page = ReplayPage(window, replay, back)
                page.left.connect(lambda: go_back(id_))
                window.show_page(page, replay.title)

        window.background.run(
            tr("Reading the game…"), lambda progress: replay_of(self._library, id_, progress), show
        )

    def _export(
        self, page: FindingsPage, suffix: str, kind: str, make: Callable[[Results, Progress], bytes]
    ) -> None:
        report = page.report

        def tell(path: Path) -> None:
            if self._window.page is page:
                page.say(tr("Saved as {path}", path=path))

        page.say("")
        name = f"{report.title} {report.started:%Y-%m-%d}"
        self._save(name, suffix, kind, lambda progress: make(report, progress), tell)

    def _save_record(self, summary: GameSummary) -> None:
        def make(_progress: Progress) -> bytes:
            game = resume_game(self._library, summary.id, self._window.time)
            return record_text(summary.game, game.record()).encode()

        self._save(f"game-{summary.id}", ".json", tr("Game record"), make, lambda _: None)

    def _save(
        self,
        name: str,
        suffix: str,
        kind: str,
        make: Callable[[Progress], bytes],
        then: Callable[[Path], object],
    ) -> None:
        def write(path: Path, progress: Progress) -> Path:
            data = make(progress)
            progress(1)
            write_whole(path, data)
            return path

        self._window.banner.say("")
        try:
            path = ask_where(self._window, name, suffix, kind)
        except Refusal as refusal:
            self._window.banner.say(str(refusal))
            return
        if path:
            # As a job that writes, which the next job cannot cancel unnoticed.
            doing = tr("Saving {name}…", name=path.name)
            self._window.background.run(doing, lambda p: write(path, p), then, writes=True)

    def _revise(self, page: FindingsPage) -> None:
        packs, report = self._library.packs, page.report
        if packs.has(page.revision_id):
            self._navigator.edit_questions(page.revision_id)
            return
        id_, title = new_id(), revision_title(report)
        news = tr.n(
            len(page.findings.to_revise),
            "The new pack “{title}” has {n} question.",
            "The new pack “{title}” has {n} questions.",
            title=title,
        )
        self._navigator.pack_edits.undo.do(
            tr("New pack {title}", title=title),
            revision_pack(report, packs, id_),
            then=lambda: page.offer_revision(id_, news),
        )

    def _ask_to_delete(self, page: PastListPage, game: GameSummary) -> None:
        window, games = self._window, self._library.games

        def delete(_progress: Progress) -> str:
            try:
                games.delete(game.id)
            except InputError as error:
                return str(error)  # the game may be gone all the same
            return ""

        def refresh(trouble: str) -> None:
            window.banner.say(trouble)
            if window.page is page:
                page.keep_only(games.summaries())

        def begin() -> None:
            self._navigator.collect_series_results()
            window.background.run(tr("Deleting the game…"), delete, refresh, writes=True)

        why = tr(
            "Its names and answers are erased, and its questions count as not yet played. "
            "A class keeps its pupils. This cannot be undone."
        )
        form = Form(window, tr("Delete the game “{title}”?", title=game.title), tr("Delete"), why)
        form.ask(begin, form.cancel)


def _workbook(report: Results, _progress: Progress) -> bytes:
    return workbook_bytes(sheets_of(report) if isinstance(report, Report) else class_sheets(report))


def _pdf(report: Results, progress: Progress) -> bytes:
    from gm_studio.ui.past.report_pdf import class_pdf, report_pdf

    if isinstance(report, Report):
        return report_pdf(report, progress)
    return class_pdf(report, progress)
