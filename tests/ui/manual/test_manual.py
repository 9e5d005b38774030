import re
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl, qVersion
from PySide6.QtWidgets import QLabel

from gm_studio import ui
from gm_studio.places import MANUAL
from gm_studio.ui.drawing import theme
from gm_studio.ui.manual.dialog import PAGES


@pytest.fixture
def manual(room):
    room.press("F1")
    return room.form


def title_of(manual):
    return manual.reader.document().begin().text()


def links_of(name):
    return re.findall(
        r"(?<!!)\[[^\]]*\]\((?!https:)([^)]+)", (MANUAL / f"{name}.md").read_text("utf-8")
    )


def test_a_search_lists_only_pages_that_show_its_words(room, manual):
    room.type("pictures")  # also the folder of every page's picture
    assert 0 < manual.contents.count < len(PAGES)
    for at in range(manual.contents.count):
        manual.contents.point_at(at)
        assert manual.reader.textCursor().selectedText().lower() == "pictures"
    room.type("zz")
    assert manual.reader.toPlainText() == ""


def test_a_page_with_the_word_in_its_title_comes_first(room, manual):
    room.type("series")
    assert title_of(manual) == "A series for a club"


def test_enter_goes_through_every_match_and_on_to_the_next_page(room, manual):
    room.type("castle")
    first, places = title_of(manual), set()
    matches = manual.reader.toPlainText().lower().count("castle")
    for _ in range(matches):
        places.add((title_of(manual), manual.reader.textCursor().position()))
        room.press("Return")
    assert (len(places), {title for title, _ in places}) == (matches, {first})
    assert manual.contents.current == 1
    room.press("Up")
    assert title_of(manual) == first


def test_back_returns_to_where_a_link_was_followed(room, manual):
    manual.reader.verticalScrollBar().setValue(300)
    manual.reader.anchorClicked.emit(QUrl("formats.md#map"))
    assert manual.reader.textCursor().block().text() == "Map"
    room.press("Alt+Left")
    assert title_of(manual) == "Game master's guide"
    assert (manual.reader.verticalScrollBar().value(), manual.back.isEnabled()) == (300, False)


def test_every_link_leads_to_a_page_and_to_its_heading(manual):
    for at, name in enumerate(PAGES):
        for link in map(QUrl, links_of(name)):
            manual.contents.point_at(at)
            manual.reader.anchorClicked.emit(link)
            assert f"{PAGES[manual.contents.current]}.md" == (link.path() or f"{name}.md")
            if link.fragment():
                heading = manual.reader.textCursor().block().text()
                assert heading.lower().replace(" ", "-") == link.fragment()


def test_no_page_is_wider_than_the_reader(room, manual):
    too_wide = []
    for at, name in enumerate(PAGES):
        manual.contents.point_at(at)
        room.settle()
        if over := manual.reader.document().size().width() - manual.reader.viewport().width():
            too_wide.append((name, over))
    assert too_wide == []


def test_an_open_page_follows_the_theme(room, manual):
    room.window.preferences.set_light(True)
    try:
        room.settle()
        page = manual.reader.toHtml().upper()
        assert theme.LIGHT.raised in page and theme.DARK.raised not in page
    finally:
        room.window.preferences.set_light(False)


@pytest.mark.parametrize("page", sorted(MANUAL.glob("*.md")), ids=lambda page: page.stem)
def test_no_link_or_picture_of_the_manual_is_broken(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (MANUAL / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = (MANUAL.parent / "README.md").read_text("utf-8")
    assert set(re.findall(r"\]\(docs/([\w-]+)\.md\)", readme)) == set(PAGES)


def test_it_opens_at_the_page_for_the_screen(room):
    room.press("Alt+5", "F1")
    assert title_of(room.form) == "A series for a club"


def test_every_page_of_the_app_names_a_page_of_the_manual():
    sources = "".join(path.read_text("utf-8") for path in Path(ui.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'manual_page = "(.*?)"', sources))
    assert {"guide", "escape", "maps"} <= named <= set(PAGES)


def test_the_games_rules_follow_the_guide():
    assert PAGES[0] == "guide"
    assert {"conquest", "escape"} <= set(PAGES[1 : PAGES.index("preparing")])


def test_a_games_keys_cannot_be_squeezed_and_lead_to_its_rules(room):
    room.start().press("F1")
    assert room.form.minimumWidth() >= room.form.minimumSizeHint().width() > 700
    room.click(room.form.other)
    assert title_of(room.form) == "The rules of Conquest"


def test_about_names_the_qt_in_use_and_its_licence(room):
    room.window.menus.about.trigger()
    words = " ".join(label.text() for label in room.form.findChildren(QLabel))
    assert f"Qt {qVersion()}" in words
    assert "GNU Lesser General Public License 3" in words
