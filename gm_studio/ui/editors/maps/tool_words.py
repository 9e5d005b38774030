"""What the map editor calls its tools, and how it explains them."""

from gm_studio.content.language import tr
from gm_studio.ui.editors.maps.box_tools import CropTool, GridTool, RectangleTool
from gm_studio.ui.editors.maps.land_tools import BorderTool, MergeTool, SelectTool
from gm_studio.ui.editors.maps.shape_tools import DrawTool, PointTool, SplitTool
from gm_studio.ui.editors.maps.tool import Tool


def name_and_hint(tool: Tool) -> tuple[str, str]:
    words: dict[type[Tool], tuple[str, str]] = {
        SelectTool: (
            tr("Select"),
            tr(
                "Click a land, then drag its circle or its name. Shift and a drag moves the land. "
                "A double click on scenery makes it a land. "
                "Shift and clicks select several, and M merges them."
            ),
        ),
        PointTool: (
            tr("Points", context="tool"),
            tr(
                "Drag a point, or an edge to make one. Neighbours follow. "
                "A double click removes a point."
            ),
        ),
        DrawTool: (
            tr("Draw", context="tool"),
            tr(
                "Drag around a new land, or click its corners and press Enter. "
                "It stops at its neighbours' borders. Shift keeps a line straight."
            ),
        ),
        RectangleTool: (
            tr("Rectangle"),
            tr(
                "Drag from corner to corner. It lines up with its neighbours, "
                "and stops at their borders. Shift makes a square."
            ),
        ),
        GridTool: (
            tr("Grid"),
            tr("Drag over the place for rows and columns of lands, such as a classroom's desks."),
        ),
        CropTool: (
            tr("Crop"),
            tr("Drag around the part of the map to keep. Enter trims the sheet to its lands."),
        ),
        SplitTool: (
            tr("Split"),
            tr(
                "Drag a line across a land, or click along it and press Enter. "
                "Shift keeps it straight."
            ),
        ),
        MergeTool: (
            tr("Merge"),
            tr(
                "Click the land that keeps its name, and then the one that joins it. "
                "Or select several with Shift and clicks, and press M."
            ),
        ),
        BorderTool: (
            tr("Borders"),
            tr("Click two lands to add or remove their border. Dashed lines cross the sea."),
        ),
    }
    return words.get(type(tool), ("", ""))
