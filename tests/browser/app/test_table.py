"""What the frame offers around any game."""

import re
import time

from playwright.sync_api import expect

import tablee
from tests.browser.app.support import (
    aztec_table,
    button,
    carcassonne_table,
    finished_game,
    open_menu,
    sheet,
    take_card,
)
from tests.browser.support import (
    SHORT_PHONE,
    assert_accessible,
    await_turn,
    look_at,
    moving,
    open_seat,
)
from tests.server.support import until

CLOSE_THE_CITY = "place 0,-1 180"


def test_undo_takes_a_step_back_until_a_tile_is_drawn(server, laptop):
    table = carcassonne_table(server)
    open_seat(laptop, table, 0)
    with moving(laptop):
        table.play(0, CLOSE_THE_CITY)
    expect(laptop.locator(".log")).to_contain_text("You place")

    with moving(laptop):
        button(laptop, "Undo").click()

    assert CLOSE_THE_CITY in table.prompt(0)["moves"]
    expect(laptop.locator(".log")).to_contain_text("You take a move back")
    expect(laptop.locator(".log")).not_to_contain_text("You place")

    table.play(0, CLOSE_THE_CITY)
    table.play(0, "follower city S")
    expect(laptop).to_have_title(re.compile("^Max is playing"))
    button(laptop, "Undo").click(force=True)
    expect(laptop.locator(".tip")).to_contain_text("until something is drawn")


def test_a_newcomer_gets_each_explanation_once_and_a_hint_on_request(server, laptop):
    table = aztec_table(server, bots={1: "easy", 2: "easy"})
    open_seat(laptop, table, 0, explaining=True)
    explanation = laptop.locator(".notice-explanation")
    notice, board = explanation.bounding_box(), laptop.locator(".stage").bounding_box()
    assert notice["x"] >= board["x"] + board["width"]
    button(explanation, "Got it").click()
    laptop.reload()
    await_turn(laptop)
    expect(explanation).to_have_count(0)

    button(laptop, "Hint").click()
    expect(laptop.locator(".stage .suggested, .dock .suggested").first).to_be_visible()
    assert_accessible(laptop)
    with moving(laptop):
        button(laptop, "Play it").click()

    expect(explanation).to_be_visible()
    expect(laptop.locator(".notice-hint")).to_have_count(0)


def test_a_short_phone_explains_above_the_players_whose_bots_go_by_their_colour(server, new_page):
    phone = new_page(SHORT_PHONE)
    open_seat(phone, carcassonne_table(server, bots={1: "easy"}), 0, explaining=True)
    explanation = phone.locator(".notice-explanation")

    notice, players = explanation.bounding_box(), phone.locator(".players").bounding_box()

    assert notice["y"] + notice["height"] <= players["y"]
    expect(button(phone, "Menu")).to_be_in_viewport()
    expect(phone.locator(".player-name")).to_have_text(["Vous", "Bleu"])


def test_the_clock_shows_the_servers_time_on_a_device_whose_own_is_wrong(server, laptop):
    table = carcassonne_table(server, move_seconds=50 * 60)
    laptop.clock.set_system_time(time.time() + 5 * 3600)
    open_seat(laptop, table, 1)
    expect(laptop.get_by_role("timer")).to_have_text(re.compile(r"^(4\d:\d\d|50:00)$"))


def test_phrases_are_read_in_each_language_and_spectators_only_read(server, laptop, phone):
    table = aztec_table(server)
    open_seat(phone, table, 1)
    open_seat(laptop, table)
    table.post("/chat", 0, text="Prêts ?")
    expect(phone.locator(".top-bar .badge")).to_have_text("1")

    button(phone, "Journal et discussion").tap()
    button(phone, "Bien joué\u202f!").tap()
    expect(phone.locator(".chat-line")).to_have_count(2)
    expect(phone.locator(".badge")).to_have_count(0)
    assert_accessible(phone)

    laptop.get_by_role("button", name="Chat").click()
    expect(laptop.locator(".chat-line")).to_have_text(["Zoé Prêts ?", "Max Well played!"])
    expect(laptop.locator(".chat").get_by_role("textbox")).to_have_count(0)
    expect(laptop.locator(".frame[data-prompt]")).to_have_count(0)


def test_the_host_hands_a_seat_to_a_bot_until_its_player_returns(server, laptop, phone):
    table = carcassonne_table(server)
    open_seat(laptop, table, 0)
    open_seat(phone, table, 1)

    button(open_menu(laptop, "Players"), "Hand to a bot").click()
    button(laptop.get_by_role("dialog", name="Let a bot stand in?"), "Hand to a bot").click()
    expect(button(phone, "Me revoilà")).to_be_visible()
    expect(phone.locator(".dock button")).to_have_count(0)
    button(phone, "Me revoilà").tap()
    expect(laptop.locator(".log")).to_contain_text("Max is back")
    assert_accessible(laptop)


def test_when_the_host_leaves_the_next_person_can_close_the_table(server, laptop):
    table = server.seed(tablee.new("carcassonne", players=3, seed=1).record())
    open_seat(laptop, table, 0)
    menu = open_menu(laptop, "Game options")
    expect(menu.locator(".set-up .switch-word").last).to_be_visible()
    expect(menu.get_by_role("group", name="Tiles in hand").get_by_role("radio")).to_have_count(1)
    button(menu, "Resign").click()
    button(laptop.get_by_role("dialog", name="Resign this game?"), "Resign").click()
    expect(laptop.locator(".notice-stand-in")).to_contain_text("You have resigned")
    expect(laptop.locator(".dock button").or_(button(laptop, "Undo"))).to_have_count(0)
    button(open_menu(laptop), "Leave the table").click()
    expect(laptop.get_by_role("heading", name="Open a table")).to_be_visible()
    assert table.get()["seats"][0]["left"]

    open_seat(laptop, table, 1)
    expect(laptop.locator(".log")).to_contain_text("You are now the host")
    button(open_menu(laptop), "Close the table").click()
    button(laptop.get_by_role("dialog", name="Close this table?"), "Close the table").click()

    expect(laptop.locator(".end-bar")).to_contain_text("This table has been closed")
    assert table.get()["closed"]


def test_a_standing_answer_is_kept_by_the_server(server, laptop):
    table = aztec_table(server)
    open_seat(laptop, table, 0, **{"aztec-ask-to-discard": True})

    open_menu(laptop).get_by_role("checkbox", name=re.compile("discard", re.I)).click()

    assert until(lambda: table.get(0)["standing"]["chosen"]) == ["discard"]


def test_coming_back_after_a_day_shows_what_was_missed(server, laptop):
    table = carcassonne_table(server)
    seen = len(table.log(1))
    table.play(0, CLOSE_THE_CITY)
    table.play(0, "follower city S")

    open_seat(laptop, table, 1, **look_at(table, seen, 24 * 3600))

    recap = laptop.get_by_role("dialog", name="Since your last look")
    expect(recap).to_contain_text("Zoé places")
    expect(recap).to_contain_text("+4")
    assert_accessible(laptop)
    button(recap, "Continue").click()
    laptop.reload()
    await_turn(laptop)
    expect(laptop.locator("dialog, .log-new")).to_have_count(0)


def test_a_turn_is_read_aloud_and_chimes_unless_muted(server, laptop):
    table = aztec_table(server)
    laptop.add_init_script(
        """window.notes = 0;
        window.OscillatorNode = class extends OscillatorNode {
            start(time) { notes++; super.start(time); }
        }"""
    )
    open_seat(laptop, table, 0, sound=True)
    take_card(laptop)
    table.play(1)
    table.play(2)

    expect(laptop.get_by_role("log")).to_contain_text("Max")
    expect(laptop.get_by_role("log")).to_contain_text("Your turn")
    notes = until(lambda: laptop.evaluate("notes"))

    open_menu(laptop).get_by_role("checkbox", name="A sound when it is my turn").click()
    with moving(laptop):
        table.play(0)
    expect(laptop).to_have_title(re.compile("^Waiting"))
    table.play(1)
    table.play(2)
    while not table.get(0)["prompt"]:
        table.play(table.get()["view"]["to_act"][0])
    expect(laptop).to_have_title(re.compile("^● Your turn"))
    assert laptop.evaluate("notes") == notes


def test_one_device_is_passed_round_behind_a_cover(server, phone):
    table = server.open_table("aztec", 3)
    table.post("/seats", 0, bot="easy")
    open_seat(phone, table, 0)
    button(phone, "Ajouter un joueur sur cet appareil").tap()
    sheet(phone).get_by_role("textbox").fill("Léa")
    button(phone, "Ajouter").tap()
    button(phone, "Commencer").tap()

    for name in ("Zoé", "Léa"):
        expect(phone.get_by_role("heading", name=f"Passez l’appareil à {name}")).to_be_visible()
        expect(phone.locator(".frame")).to_have_count(0)
        button(phone, f"Je suis {name}").tap()
        take_card(phone)

    assert until(lambda: table.get()["view"]["step"] == "vote")
    phone.reload()
    expect(phone.locator(".seat-cover")).to_be_visible()
    assert_accessible(phone)


def test_the_keyboard_opens_and_leaves_the_rules_without_losing_its_place(server, laptop):
    open_seat(laptop, aztec_table(server), 0)
    rules = button(laptop, "Rules")
    rules.focus()
    laptop.keyboard.press("Enter")
    contents = laptop.get_by_role("navigation", name="Contents").get_by_role("button")
    contents.last.press("Enter")
    expect(laptop.locator(".rules-section > h2").last).to_be_focused()

    laptop.keyboard.press("Escape")

    expect(laptop.locator("dialog")).to_have_count(0)
    expect(rules).to_be_focused()


def test_a_shared_device_needs_no_cover_in_a_game_without_secrets(server, laptop):
    table = carcassonne_table(server)
    open_seat(laptop, table, 0, 1)
    expect(laptop.locator(".player-you .player-name")).to_have_text("Zoé")

    table.play(0, CLOSE_THE_CITY)
    table.play(0, "follower city S")

    expect(laptop.locator(".player-you .player-name")).to_have_text("Max")
    expect(laptop.locator(".frame")).to_have_attribute("data-prompt", table.prompt(1)["id"])


def test_on_a_shared_device_resigning_names_the_player(server, laptop):
    open_seat(laptop, carcassonne_table(server), 0, 1)

    button(open_menu(laptop), "Resign for Zoé").click()
    button(laptop.get_by_role("dialog", name="Zoé, do you resign?"), "Resign").click()

    expect(laptop.get_by_role("dialog", name="Max wins")).to_contain_text("Zoé resigned.")


def test_a_phones_log_opens_on_its_latest_line(server, phone):
    open_seat(phone, server.seed(finished_game("aztec", 3).record()))
    button(phone, "Voir le plateau").tap()

    button(phone, "Journal et discussion").tap()

    expect(phone.locator(".log > li").last).to_be_in_viewport()
