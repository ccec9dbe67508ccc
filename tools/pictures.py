"""Remakes the manual's pictures from the built page: python -m tools.pictures"""

from base64 import b64decode, b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

import tablee
from tests.browser.conftest import chromium_path
from tests.browser.support import LAPTOP, PHONE, open_seat, visit
from tests.server.support import Seats, running_server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
# For each game: the first seat's decision to show, and how many decisions come before it at least.
SCENES = {
    "carcassonne": ("place", 60),
    "citadels": ("turn", 110),
    "pillars": ("place", 90),
    "aztec": ("vote", 24),
}


def record_until(name: str, step: str, after: int) -> str:
    game, bot = tablee.new(name, players=4, seed=1), tablee.bot("medium", seed=1)
    while after > 0 or game.to_act[0] != 0 or game.view(0)["step"] != step:
        game.play(game.to_act[0], bot.choose(game, game.to_act[0]))
        after -= 1
    return game.record()


def shoot(browser: Browser, device: dict[str, object], place: Seats | str) -> bytes:
    """A table from its first seat, or the home page at an address."""
    with browser.new_page(**device | {"locale": "en-GB"}, reduced_motion="reduce") as page:
        if isinstance(place, Seats):
            open_seat(page, place, 0)
        else:
            visit(page, place)
        page.wait_for_load_state("networkidle")
        return page.screenshot()


def save(browser: Browser, name: str, shots: list[bytes], columns: int, width: int) -> None:
    """Lays the shots out in a grid. Chromium writes the WebP."""
    images = (f"<img width=100% src='data:;base64,{b64encode(shot).decode()}'>" for shot in shots)
    grid = f"margin: 0; display: grid; gap: 6px; grid-template-columns: repeat({columns}, 1fr)"
    with browser.new_page(viewport={"width": width, "height": 1}) as page:
        page.set_content(f"<!doctype html><body style='{grid}'>{''.join(images)}")
        height = page.evaluate("document.body.offsetHeight")
        page.set_viewport_size({"width": width, "height": height})
        chromium = page.context.new_cdp_session(page)
        webp = chromium.send("Page.captureScreenshot", {"format": "webp", "quality": 50})
    (PICTURES / f"{name}.webp").write_bytes(b64decode(webp["data"]))


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        running_server(folder, base_url="https://games.example.org") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        tables = {name: server.seed(record_until(name, *scene)) for name, scene in SCENES.items()}
        shots = {name: shoot(browser, LAPTOP, table) for name, table in tables.items()}
        for name, shot in shots.items():
            save(browser, name, [shot], columns=1, width=800)
        save(browser, "games", list(shots.values()), columns=2, width=1000)
        places = [server.url, server.open_table(players=4), tables["carcassonne"]]
        save(browser, "playing", [shoot(browser, PHONE, place) for place in places], 3, width=720)


if __name__ == "__main__":
    main()
