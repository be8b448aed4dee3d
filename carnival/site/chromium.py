"""Starts Chromium, for the browser tests and the benchmark."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Error, sync_playwright

from carnival.core.errors import CarnivalError

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def chromium_path() -> str | None:
    """The browser that $CHROMIUM names or PATH holds. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        except Error as error:
            raise CarnivalError(
                "Chromium did not start. Put it on PATH, or run `playwright install chromium`. "
                + error.message.splitlines()[0]
            ) from None
        with browser:
            yield browser
