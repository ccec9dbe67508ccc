import time

from playwright.sync_api import expect

from tests.browser.support import await_turn, open_seat
from tests.games.carcassonne.support import played


def seat_at(page, server, *lines, bots=None, remembered=None, **options):
    """Opens the position after these moves, as the seat that is to act. Returns the table."""
    game = played(*lines, **options)
    table = server.seed(game.record(), bots=bots)
    open_seat(page, table, game.to_act[0], **(remembered or {}))
    await_turn(page)
    return table


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name)


def centre_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def point_on(page, name, across, down):
    """A point of the screen, given in hundredths of a square."""
    box = page.locator(f'[data-tile="{name}"], [data-square="{name}"]').bounding_box()
    return {
        "x": box["x"] + box["width"] * across / 100,
        "y": box["y"] + box["height"] * down / 100,
    }


def touch(page, *points, apart=0.22):
    """Taps with a fingertip's width, which Chromium draws to buttons. Stamped `apart` seconds."""
    screen, start = page.context.new_cdp_session(page), time.time()
    for count, point in enumerate(points):
        finger = {**point, "radiusX": 14, "radiusY": 14}
        stamp = start - (len(points) - count) * apart
        for kind, fingers, after in (("touchStart", [finger], 0), ("touchEnd", [], 0.04)):
            event = {"type": kind, "touchPoints": fingers, "timestamp": stamp + after}
            screen.send("Input.dispatchTouchEvent", event)
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def boxes(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def overlap(one, other):
    return all(
        min(one[end], other[end]) > max(one[start], other[start])
        for start, end in (("left", "right"), ("top", "bottom"))
    )


def laid(table):
    """The tiles after the first, as the server has them."""
    tiles = table.get()["view"]["tiles"][1:]
    return [(tile["tile"], tile["x"], tile["y"], tile["rotation"]) for tile in tiles]
