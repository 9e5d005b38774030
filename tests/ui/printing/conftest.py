from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.ui.drawing import typesetting
from gm_studio.ui.printing.kit_contents import gather
from tests.libraries import new_library


@pytest.fixture(scope="module")
def library(qapp, tmp_path_factory):
    with new_library(tmp_path_factory.mktemp("library")) as library:
        yield library


@pytest.fixture
def kit_for(library):
    def kit_for(name="isle", **changes):
        return gather(library, replace(library.sessions.get(name), **changes), Random(1))

    return kit_for


@pytest.fixture
def written(monkeypatch):
    """Each line that is drawn as text, checked to lie on its page unless it is clipped."""
    lines, draw = [], typesetting.Text.draw

    def spy(text, painter, corner, some=None):
        for at in some or range(len(text.heights)):
            line = text._paragraph.layout.lineAt(at)
            lines.append(
                text._paragraph.layout.text()[line.textStart() :][: line.textLength()].strip()
            )
        if not painter.hasClipping():
            foot = corner.y() + sum(text.heights[at] for at in some or range(len(text.heights)))
            end = painter.transform().map(corner.x() + text.width, foot)
            assert end[0] < painter.device().width() and end[1] < painter.device().height()
        draw(text, painter, corner, some)

    monkeypatch.setattr(typesetting.Text, "draw", spy)
    return lines
