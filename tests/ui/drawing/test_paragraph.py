from gm_studio.ui.drawing.paragraph import Paragraph
from gm_studio.ui.drawing.theme import font


def test_a_french_stop_never_stands_alone_on_its_line():
    stop = Paragraph("?", font(40), 1000).widths[0]
    for width in range(200, 700, 5):
        assert Paragraph("Quel volcan est en activité ?", font(40), width).widths[-1] > stop * 2
