import shutil

import pytest

import clinsim
from tests.support.replay import CASES, dithering, play


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return play(tmp_path_factory.mktemp("replay") / "careful")


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    return play(tmp_path_factory.mktemp("replay") / "dithering", dithering, CASES[:2])


@pytest.fixture
def run(stored, tmp_path):
    return clinsim.load(shutil.copytree(stored.path, tmp_path / "careful"))
