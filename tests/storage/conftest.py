import pytest

from tests.libraries import new_library


@pytest.fixture
def library(home):
    with new_library(home) as library:
        yield library
