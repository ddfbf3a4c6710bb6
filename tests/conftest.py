import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared" / "data"


def lacking(what):
    """Skips the test on a developer's machine; CI has to provide everything."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real saves, league results and Discord's API schema."""
    if not SHARED.is_dir():
        lacking("../shared/data")
    return SHARED


@pytest.fixture
async def browser():
    """Headless Chromium, driven by Playwright."""
    from playwright.async_api import async_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        lacking("Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()
