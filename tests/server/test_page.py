import pytest

from tablee.server.http import page
from tests.server.local import LocalServer
from tests.server.scenes import refusal

SCRIPT = "console.log('Tablée');\n" * 100


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "static/assets").mkdir(parents=True)
    (folder / "static/index.html").write_text("<!doctype html>")
    (folder / "static/assets/main-HASH.js").write_text(SCRIPT, encoding="utf-8")
    (folder / "beside.txt").write_text("Not for the public")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page, "BUILT_CLIENT", folder / "static")
        server = LocalServer(folder / "data").start()
    yield server.http
    server.stop()


def test_hashed_files_are_compressed_and_kept_for_good(browser):
    reply = browser.get("/assets/main-HASH.js")

    assert reply.text == SCRIPT
    assert reply.headers["Content-Encoding"] == "gzip"
    assert reply.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in reply.headers["Cache-Control"]


def test_the_page_itself_is_checked_on_every_visit(browser):
    index = browser.get("/")

    assert index.headers["Cache-Control"] == "no-cache"
    assert browser.get("/", headers={"If-None-Match": index.headers["ETag"]}).status_code == 304


def test_nothing_outside_the_clients_folder_is_served(browser):
    for path in ("/%2e%2e/beside.txt", "/assets/missing.js", "/%00"):
        assert refusal(browser.get(path)) == (404, "not_found")


@pytest.mark.parametrize("path", ["/", "/api/games", "/missing"])
def test_every_reply_carries_the_policies(browser, path):
    headers = browser.get(path).headers

    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Referrer-Policy"] == "no-referrer"


def test_no_cache_keeps_a_table(server):
    assert server.open_table().send("GET", "", 0).headers["Cache-Control"] == "no-store"
