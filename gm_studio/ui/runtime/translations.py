"""Qt's compiled translations, as the look-up behind `tr` and `say`.

The room's language changes from game to game, and differs from the window's, so the translators
are asked directly instead of being installed in the application.
"""

import re
from datetime import date
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from gm_studio.content.dates import write_days_with
from gm_studio.content.language import (
    AFTER_CONTEXT,
    ROOM_LANGUAGES,
    base_language,
    use_translations,
)
from gm_studio.places import RESOURCES

FOLDER = RESOURCES / "translations"

_window_language = ["en"]


def install_translations(chosen: str = "") -> None:
    """Call it before the pages are imported: some keep their words in tables."""
    code = _window_language[0] = language_for(chosen)
    _translators.cache_clear()
    use_translations(_look_up)
    write_days_with(partial(_day_in, code))
    if application := QCoreApplication.instance():
        _translate_qt(application, code)


def language_for(chosen: str) -> str:
    """With none chosen, the first of the system's that the window can speak."""
    wishes = map(base_language, (chosen, *QLocale.system().uiLanguages()))
    return next((each for each in wishes if each in ROOM_LANGUAGES), "en")


def in_a_sentence(noun: str) -> str:
    return noun if window_language() == "de" or noun.isupper() else noun.lower()


def window_language() -> str:
    return _window_language[0]


def writing_language() -> str:
    """The game master's. A window in English may only lack the system's language."""
    return QLocale.system().name() if window_language() == "en" else window_language()


def _day_in(code: str, day: date) -> str:
    """As the system writes it, unless its months would be in another language."""
    locale = QLocale.system()
    if base_language(locale.name()) != code:
        locale = QLocale("en_GB" if code == "en" else code)
    without_weekday = re.sub(r"^dddd,? |,? dddd$", "", locale.dateFormat())
    return locale.toString(QDate(day.year, day.month, day.day), without_weekday)


def _translate_qt(application: QCoreApplication, code: str) -> None:
    """The words of its own buttons, menus and file dialogs."""
    for earlier in application.findChildren(QTranslator):
        application.removeTranslator(earlier)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and (own := QTranslator(application)).load(f"qtbase_{code}", folder):
        application.installTranslator(own)


def _look_up(language: str, key: str, count: int) -> str:
    context, _, text = key.rpartition(AFTER_CONTEXT)
    for audience, translator in _translators(language):
        # Qt would fall back on the text without its context, and so translate a user's own title.
        scope = context if context == "bundled" else audience
        if translated := translator.translate(scope, text, context, min(count, 2**31 - 1)):
            return translated
    return ""


@cache
def _translators(language: str) -> tuple[tuple[str, QTranslator], ...]:
    """Any thread may ask: a translator is shared only once it is loaded, and never changes."""
    if language:
        # The window's file has the bundled boards' titles and credits, which paper needs too.
        return _loaded("room", language) + _loaded("window", language)
    # The window also says some of the room's texts, such as the names of the rounds.
    return _loaded("window", window_language()) + _loaded("room", window_language())


def _loaded(audience: str, language: str) -> tuple[tuple[str, QTranslator], ...]:
    code = base_language(language)
    file = FOLDER / f"{audience}_{code}.qm"
    # A session's file may give any text as its language.
    if not re.fullmatch("[a-z]{2,3}", code) or not file.is_file():
        return ()
    translator = QTranslator()
    return ((audience, translator),) if translator.load(str(file)) else ()
