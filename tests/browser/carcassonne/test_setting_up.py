from playwright.sync_api import expect

from tests.browser.support import assert_accessible, open_seat
from tests.server.support import until


def test_the_host_chooses_additions_and_the_rules_explain_those_alone(server, laptop):
    table = server.open_table()
    open_seat(laptop, table, 0)

    def choose(name, *additions):
        laptop.get_by_role("radio", name=name, exact=True).check()
        wanted = {each: each in additions for each in ("inns", "traders", "river", "abbot")}
        until(lambda: wanted.items() <= table.get()["options"].items())

    choose("Today’s box", "river", "abbot")
    choose("6", "river", "abbot", "inns")
    choose("Classic", "inns")
    expect(laptop.get_by_role("checkbox", name="Always on with 6 players")).to_be_disabled()
    assert_accessible(laptop)

    laptop.get_by_role("button", name="Rules").click()
    rules = laptop.get_by_role("dialog")
    expect(rules.get_by_role("heading", name="The big follower")).to_be_visible()
    expect(rules.get_by_text("abbot")).to_have_count(0)
