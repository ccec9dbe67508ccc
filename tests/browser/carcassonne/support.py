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


def laid(table):
    """The tiles after the first, as the server has them."""
    tiles = table.get()["view"]["tiles"][1:]
    return [(tile["tile"], tile["x"], tile["y"], tile["rotation"]) for tile in tiles]
