"""The additions' gestures: choosing a figure, recalling the abbot, extra turns and the river."""

import random

from playwright.sync_api import expect
from sqlalchemy import func

import tablee
from tablee.server.store.database import url_of
from tablee.server.store.schema import entries
from tablee.server.store.upkeep import opened
from tests.browser.carcassonne.support import button, laid, seat_at, square
from tests.browser.support import assert_accessible, gold_button, moving, open_seat
from tests.games.carcassonne.support import EVERYTHING, played


def figures(table):
    return [(each["figure"], each["feature"]) for each in table.get()["view"]["followers"]]


def test_a_follower_takes_one_tap_and_gives_its_place_to_the_big_one(server, phone):
    table = seat_at(phone, server, "draw U", inns=True, traders=True, abbot=True)
    square(phone, "1,0").tap()

    button(phone, "Voleur sur la route").tap()
    button(phone, "Cochon").tap(force=True)
    expect(phone.locator(".tip")).to_contain_text("déjà un de vos partisans")
    button(phone.locator(".cc-tray"), "Grand partisan").tap()
    phone.reload()

    expect(button(phone, "Grand partisan sur la route")).to_have_attribute("aria-pressed", "true")
    assert_accessible(phone)
    with moving(phone):
        gold_button(phone).tap()
    assert figures(table) == [("big", "road")]


def test_the_abbot_is_recalled_for_the_points_shown(server, laptop):
    garden = "draw EG; place 0,1 180; follower abbot garden"
    rival = "draw U; place 1,0 0; follower none"
    table = seat_at(laptop, server, garden, rival, "draw U", abbot=True)
    square(laptop, "-1,0").click()

    recall = button(laptop, "Recall the abbot, for 4 points")
    recall.click()
    expect(laptop.locator(".cc-notes")).to_contain_text("+4")
    for pressed in ("false", "true"):
        laptop.keyboard.press("a")
        expect(recall).to_have_attribute("aria-pressed", pressed)
    with moving(laptop):
        gold_button(laptop).click()

    expect(laptop.locator(".log")).to_contain_text("Abbot recalled from the garden")
    assert (figures(table), table.get()["view"]["scores"]) == ([], [4, 0])


def test_goods_and_an_extra_turn_are_announced_before_and_after(server, laptop):
    knight = "draw TB15; place 0,-1 90; follower city N"
    builder = "draw G; place 0,-2 90; follower builder city N"
    first, second = (f"draw B; place 0,{y} 0; follower none" for y in (1, 2))
    seat_at(laptop, server, knight, first, builder, second, "draw E", traders=True)

    square(laptop, "0,-3").click()
    expect(laptop.locator(".cc-gain")).to_contain_text(["an extra turn", "You take wine"])
    with moving(laptop):
        gold_button(laptop).click()

    expect(laptop.locator(".action-say")).to_contain_text("Extra turn")
    expect(laptop.locator(".log")).to_contain_text("Goods won")
    expect(laptop.locator(".cc-most")).to_have_accessible_name("Wine: 1, the most")


def test_the_river_says_where_it_goes_and_why_a_bend_cannot_turn(server, laptop):
    bend = "draw RV9; place 1,0 0; follower none"
    table = seat_at(laptop, server, bend, "draw RV9", river=True)
    expect(laptop.locator(".cc-bag")).to_contain_text("River: 9 left")

    button(laptop, "Square 2,0").click()
    expect(laptop.locator(".action-say")).to_contain_text("goes at the river’s open end")
    square(laptop, "1,1").click()
    button(laptop.locator(".dock"), "Rotate").click(force=True)
    expect(laptop.locator(".tip")).to_contain_text("would turn back on itself")
    with moving(laptop):
        gold_button(laptop).click()

    assert laid(table)[1] == ("RV9", 1, 1, 180)


def test_six_breakdowns_add_up_with_everything_in_play(server, phone):
    game = tablee.new("carcassonne", players=6, options=EVERYTHING, seed=2)
    chooser = random.Random(1)
    while game.to_act:
        game.play(game.to_act[0], chooser.choice(game.moves(game.to_act[0])))

    open_seat(phone, server.seed(game.record()), 0)

    breakdowns = phone.locator(".breakdown")
    expect(breakdowns).to_have_count(6)
    sums = [
        sum(map(int, each.locator("> li > b").all_text_contents())) for each in breakdowns.all()
    ]
    assert sums == sorted(game.view(None)["scores"], reverse=True)
    for line in ("Le plus de", "Abbé rappelé", "inachevée : 0"):
        expect(phone.locator(".results")).to_contain_text(line)


def test_events_stored_without_a_figure_or_a_mark_are_worded(server, laptop):
    table = server.seed(played("draw E; place 0,-1 180; follower city S", "draw U").record())
    older = func.replace(entries.c.events, ',"figure":"follower"', "")
    older = func.replace(older, ',"mark":null', "")
    with opened(url_of(server.settings)) as engine, engine.begin() as connection:
        connection.execute(entries.update().filter_by(table_id=table.id).values(events=older))

    open_seat(laptop, table, 0)

    assert not any({"figure", "mark"} & set(event) for event in table.log())
    expect(laptop.locator(".log")).to_contain_text("Knight in the city")
    expect(laptop.locator(".log")).to_contain_text("Completed city")
