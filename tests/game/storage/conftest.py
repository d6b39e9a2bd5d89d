import pytest

from tests.disk import Disk


@pytest.fixture
def disk(tmp_path):
    return Disk(tmp_path)
