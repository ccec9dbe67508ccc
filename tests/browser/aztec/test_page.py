"""Aztec's page, played as people play it."""

import re

from playwright.sync_api import expect

import tablee
from tests.browser.aztec.playing import altar, judge, read_reveal, skip_staging, take_card
from tests.browser.support import (
    PHONE,
    SHORT_PHONE,
    assert_accessible,
    gold_button,
    moving,
    open_seat,
    visit,
)
from tests.games.aztec import scenes
from tests.server.support import NAMES, until

CARDS = ["BY", "RR", "BR", "YY", "BB", "RY"]
PHONES = [(844, 340), (667, 375), (320, 568), (375, 553), (390, 660)]

# Once the rows have followed the window: a board that scrolls, and words or pieces that overlap.
MISFITS = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const board = document.querySelector(".aztec-board");
    const misfits = board.scrollHeight > board.clientHeight + 1 ? ["the board scrolls"] : [];
    const kinds = ".aztec-name > *, .aztec-reserve [role=img], .aztec-token, .aztec-laid, small, b";
    for (const row of board.querySelectorAll(".aztec-altar")) {
        const parts = [...row.querySelectorAll(kinds)];
        for (const [index, one] of parts.entries()) {
            const a = one.getBoundingClientRect();
            if (a.right > row.getBoundingClientRect().right) misfits.push(one.outerHTML);
            for (const other of parts.slice(index + 1).filter((part) => !one.contains(part))) {
                const b = other.getBoundingClientRect();
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (across > 2 && down > 4) misfits.push(one.outerHTML + other.outerHTML);
            }
        }
    }
    return misfits;
}"""


def dealt(players=3, **options):
    game = scenes.table(players, **options)
    scenes.deal(game, CARDS[:players])
    return game


def claimed(players=3):
    """Seat 1 lies."""
    game = dealt(players)
    scenes.take(game, ["BY", "BBYY", *CARDS[2:players]])
    return game


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sentence(page):
    return page.locator(".action-say")


def test_three_people_play_a_whole_game(server, new_page):
    table = server.start_table("aztec", people=3)
    pages = [new_page(), new_page(PHONE), new_page(SHORT_PHONE)]
    for seat, page in enumerate(pages):
        open_seat(page, table, seat)

    for _ in range(5):
        for page in pages:
            take_card(page)
        for seat, page in enumerate(pages):
            judge(page, (seat + 1) % 3, accuse=seat == 0)
        for page in pages:
            read_reveal(page)

    view = table.get(0)["view"]
    assert view["over"]
    assert [played["votes"] for played in view["past"]] == [
        ["accuse 1", "believe 2", "believe 0"]
    ] * 5
    assert view["lies"] == [0, 0, 0]
    for page in pages:
        expect(page.locator("dialog.results")).to_contain_text("Trios")
    assert_accessible(pages[0])


def test_a_bluff_is_previewed_and_outlasts_a_rivals_choice(server, laptop):
    table = server.seed(dealt(deck=dict.fromkeys(["BY", "RR", "BR", "BBYY"], 4)).record())
    open_seat(laptop, table, 0)
    forecast = laptop.locator(".aztec-forecast")
    expect(forecast).to_contain_text("Truth")

    button(laptop, "Add a red jewel").click()
    expect(forecast).to_contain_text("No card has three colours")
    expect(gold_button(laptop)).to_be_disabled()
    button(laptop, "Remove a red jewel").click()
    button(laptop, "Add a blue jewel").click()
    expect(forecast).to_contain_text("No card in this game shows 2 blue and 1 yellow")
    button(laptop, "Add a yellow jewel").click()
    table.play(1, "take RR")

    expect(laptop.locator(".player").nth(1)).to_contain_text("chosen")
    expect(altar(laptop, 1).locator(".aztec-card svg")).to_have_attribute(
        "aria-label", "A card, face down"
    )
    # Two duos of blue and yellow, and the lead in both colours.
    expect(forecast).to_contain_text(re.compile(r"Bluff.*0 trios and 2 duos: 2\spts, up from 0"))
    expect(forecast.get_by_role("img", name=re.compile("curse"))).to_have_count(2)
    assert_accessible(laptop)
    take_card(laptop)
    assert table.get(0)["view"]["seats"][0]["claim"] == "BBYY"


def test_six_players_with_a_clock_fit_any_phone_at_every_step(server, new_page):
    page = new_page(SHORT_PHONE)
    table = server.seed(dealt(6).record(), move_seconds=600)
    open_seat(page, table, 0)

    def assert_fits():
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MISFITS) == [], (width, height)
        assert_accessible(page)

    expect(page.locator(".aztec-picker")).to_be_visible()
    expect(altar(page, 0).locator(".aztec-name .icon-line:visible")).to_have_count(1)  # One clock.
    assert_fits()
    take_card(page)
    for seat in range(1, 6):
        table.play(seat, "take BBRR")
    altar(page, 1).get_by_role("button", name="Tu mens").click()
    assert_fits()
    gold_button(page).click()
    for seat in range(1, 6):
        table.play(seat, {1: "accuse 0", 5: "believe 1"}.get(seat, "accuse 1"))
    skip_staging(page)
    expect(altar(page, 0)).to_contain_text("Sincère")
    assert_fits()


def test_the_reveal_goes_card_by_card_and_can_be_skipped_and_watched_again(server, new_page):
    page = new_page(reduced_motion=None)
    page.clock.install()
    game = claimed()
    game.play(1, "believe 0")
    game.play(2, "accuse 1")
    table = server.seed(game.record())
    open_seat(page, table, 0, explaining=True)
    explanation = page.locator(".notice-explanation")
    expect(explanation).to_contain_text("Judge one rival")
    table.play(0, "accuse 1")
    table.play(1, "discard")
    skip_staging(page)
    expect(altar(page, 2)).to_contain_text("Honest")
    expect(page.locator(".feed").first).to_contain_text("Round 2")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 120)

    button(page, "Watch again").click()

    expect(page.locator(".aztec-turned")).to_have_count(0)
    expect(page.locator(".feed").first).not_to_contain_text("Caught lying")
    expect(page.locator(".player-active")).to_have_count(0)
    said = []
    while gold_button(page).inner_text() != "Continue":
        said.append((page.locator(".aztec-turned").count(), sentence(page).inner_text()))
        page.clock.run_for(600)
    beats = list(dict.fromkeys(said))
    assert beats[1:3] == [(1, "You told the truth."), (2, f"{NAMES[1]} is caught lying!")]
    assert any(f"stone from each accuser: you and {NAMES[2]}" in text for _, text in beats)
    expect(page.locator(".feed").first).to_contain_text("Caught lying")
    # Two stones from its accusers and one from the supply, less a discard, plus the red curse.
    expect(altar(page, 1).locator(".aztec-tally")).to_have_text(["+3", "−1", "+1"])
    expect(altar(page, 1)).to_contain_text("Rightly believed you")
    expect(altar(page, 0)).to_contain_text(f"believed by {NAMES[1]}")
    expect(sentence(page)).to_contain_text(f"You unmasked {NAMES[1]}")
    button(page, f"{NAMES[1]}: gains and losses").click()
    account = page.locator(".aztec-account")
    expect(account.locator(".aztec-count")).to_have_text(["2", "+1", "+1", "+1", "−1", "+1", "5"])
    expect(account).to_contain_text(f"Unmasked by {NAMES[2]}")
    button(page, "Close").click()

    expect(explanation).to_have_count(0)
    gold_button(page).click()
    page.clock.resume()
    expect(explanation).to_contain_text("Your card is secret")


def test_a_player_may_ask_to_be_asked_about_discards(server, laptop):
    table = server.seed(claimed().record())
    open_seat(laptop, table, 0)
    button(laptop, "Notebook").click()
    laptop.get_by_role("radio", name="Options").click()
    switch = laptop.get_by_role("checkbox", name="Always discard a stone")
    expect(switch).to_be_checked()
    switch.click()
    expect(switch).not_to_be_checked()
    laptop.get_by_role("radio", name="Cards").click()
    expect(
        laptop.locator(".aztec-deck li", has=laptop.get_by_label("1 blue and 1 yellow"))
    ).to_have_text("1 of 2 unseen")
    assert_accessible(laptop)
    button(laptop, "Close").click()

    judge(laptop, 2, accuse=False)
    table.play(1, "accuse 2")
    table.play(2, "accuse 1")
    skip_staging(laptop)
    with moving(laptop):
        button(laptop, "Keep it").click()
    assert table.get(0)["view"]["reveals"][0]["discarded"] == []


def test_a_hint_is_shown_on_the_board_and_played_by_keyboard(server, laptop):
    table = server.seed(claimed().record(), bots={1: "easy", 2: "easy"})
    open_seat(laptop, table, 0, explaining=True)
    expect(laptop.get_by_text("Judge one rival")).to_be_visible()

    button(laptop, "Hint").click()

    expect(laptop.locator(".aztec-token.suggested")).to_have_attribute("aria-pressed", "true")
    with moving(laptop):
        altar(laptop, 2).get_by_role("button", name="I believe you").press("Enter")
        gold_button(laptop).press("Enter")
    assert table.get(0)["view"]["past"][0]["votes"][0] == "believe 2"


def test_a_round_by_keyboard_alone(server, laptop):
    table = server.seed(dealt().record(), bots={1: "easy", 2: "easy"})
    open_seat(laptop, table, 0)

    def use(control):
        expect(control).to_be_visible()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return laptop.keyboard.press("Enter")
            laptop.keyboard.press("Tab")
        raise AssertionError(f"the keyboard never reaches {control}")

    with moving(laptop):
        use(gold_button(laptop))
    with moving(laptop):
        use(altar(laptop, 2).locator(".aztec-token").last)
        use(gold_button(laptop))

    (played,) = until(lambda: table.get(0)["view"]["past"])
    assert (played["claims"][0], played["votes"][0]) == ("BY", "accuse 2")


def test_a_spectator_sees_claims_but_no_card_and_a_replay_shows_all(server, laptop):
    open_seat(laptop, server.seed(claimed().record()))
    expect(laptop.get_by_label("A card, face down")).to_have_count(3)
    expect(altar(laptop, 1).get_by_label("Claim: 2 blue and 2 yellow")).to_be_visible()
    expect(laptop.locator(".aztec-token")).to_have_count(0)

    game = tablee.load(claimed().record(), seed=1)
    game.playout(seed=1)
    open_seat(laptop, server.seed(game.record()), path="/replay")
    laptop.get_by_label("Point of view").select_option(label="All revealed")
    laptop.get_by_label("Place in the game").fill("3")
    expect(altar(laptop, 1).get_by_label("Card: 2 red")).to_be_visible()
    laptop.get_by_label("Place in the game").fill("6")
    expect(altar(laptop, 1).locator("[data-verdict]")).to_be_visible()


def test_the_form_changes_an_option_and_names_a_refused_one(server, laptop):
    table = server.open_table("aztec", players=6)
    open_seat(laptop, table, 0)

    laptop.get_by_role("radio", name="The card’s size only").click()
    until(lambda: table.get(0)["options"]["bluff"] == "same_count")
    laptop.get_by_text("Duos: 6").click()
    button(laptop, "2 blue: one less").last.click()

    expect(laptop.locator(".refusal")).to_contain_text("option duos needs a duo for each of the 6")
    assert_accessible(laptop)


def test_the_rules_say_what_is_ours_and_what_our_artefacts_lack(server, phone):
    visit(phone, server.url, "rules/aztec")

    expect(phone.get_by_role("heading", name="Nos arbitrages")).to_be_visible()
    expect(phone.get_by_text("les artefacts ont aussi des pouvoirs")).to_be_visible()
    assert_accessible(phone)
