"""A Word document's questions."""

from gm_studio.content.progress import Progress
from gm_studio.formats.archive import Archive
from gm_studio.formats.questions.reading import Reading, Settings
from gm_studio.formats.questions.recognise import read_container


def read_word(archive: Archive, settings: Settings, progress: Progress) -> Reading:
    return read_container("word", archive, settings, progress)
