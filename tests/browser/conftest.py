"""One Chromium and one server for all the browser tests, and a fresh device for each."""

import os
import re
import shutil
from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import LAPTOP, PATIENCE_MS, PHONE, PLAIN_HOST
from tests.server.support import running_server

UNWANTED_FEATURES = [
    # The address bar's hidden pages cost a second of CPU in each new window.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "PreloadTopChromeWebUI",
    "InitialWebUI",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, of which these matter here.
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    # No test looks at pixels, and no page lives long enough to repay an optimizing compiler.
    "--force-gpu-mem-available-mb=1",
    "--js-flags=--no-opt --no-maglev --single-threaded",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP *{PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, "
    "EXCLUDE localhost",
]

# A whole game would take minutes if each new button had to settle.
NO_SETTLING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { --settle: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=PATIENCE_MS)


def chromium_path(whole=True):
    """TABLEE_CHROMIUM, or else the system's. None stands for Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = map(shutil.which, names[1:] if whole else names)
    return os.environ.get("TABLEE_CHROMIUM") or next(filter(None, found), None)


@pytest.fixture(scope="package")
def browser():
    """Chromium's shell is cheaper, having no windows to make. Only the `whole` shows alerts."""
    with sync_playwright() as playwright, ExitStack() as running:

        @cache
        def launch(whole):
            chromium = playwright.chromium.launch(
                channel="chromium" if whole else None,
                executable_path=chromium_path(whole),
                args=CHROMIUM_FLAGS,
            )
            return running.enter_context(chromium)

        yield launch


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with (
        patch.dict(os.environ, TABLEE_ALLOW_HOST=PLAIN_HOST),
        running_server(tmp_path_factory.mktemp("server"), review_seconds=1) as running,
    ):
        assert running.http.get("").is_success, "build the page first: npm run build, in web/"
        yield running


@pytest.fixture
def seeded_server(tmp_path, monkeypatch, pytestconfig):
    """A server of its own, which deals the same game every time."""
    monkeypatch.chdir(pytestconfig.rootpath)
    with running_server(tmp_path, main="tests.server.seeded_main") as running:
        yield running


@pytest.fixture
def tolerated():
    """Patterns of console errors that do not fail the test. Chromium logs each refusal as one."""
    return [r"status of 4\d\d.*/api/"]


@pytest.fixture
def new_page(browser, tolerated):
    """Opens a page on a new device: `new_page(PHONE, locale="en-GB", reduced_motion=None)`.

    The guard against stray taps is off unless `settling` is true.
    An exception, a missing message or any other console error fails the test.
    """
    contexts = []
    errors = []

    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} {message.location['url']}")

    def open_page(device=LAPTOP, settling=False, **options):
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        chromium = browser(whole=options.get("service_workers") == "allow")
        context = chromium.new_context(**{**usual, **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        if not settling:
            context.add_init_script(NO_SETTLING)
        context.on("console", on_console)
        context.on("weberror", lambda fault: errors.append(fault.error.stack or str(fault.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [error for error in errors if not any(re.search(p, error) for p in tolerated)] == []


@pytest.fixture
def phone(new_page):
    """390×844, by touch, in French."""
    return new_page(PHONE)


@pytest.fixture
def laptop(new_page):
    """1440×900, in English."""
    return new_page(LAPTOP)
