import shutil

import pytest


@pytest.fixture(scope="session", autouse=True)
def chromium():
    return shutil.which("chromium") or pytest.skip("Chromium is not installed (Debian's chromium has it)")
