"""Board Game Arena's logs and JCloisterZone's files, written here as those programs write them."""

import json
import random

import pytest

import tablee
from tablee.games import translate
from tests.games.carcassonne.support import played

BGA_TYPES = "TSNMPOGFIHEKJLDUVWXBACRQ"
JCZ_BASE = (
    "LR L Cccc+ RCr C CFc+ CFc.1 CFC.2 CC.2 CRr RrC CRRR Cc+ Cc.1 CcRr+ CcRr Ccc+ Ccc CccR+ CccR "
    "RFr Rr RRR RRRR"
)
# A knight closes the start tile's city for 4, a farmer lies down, and a thief takes the road.
OPENING = (
    "draw E; place 0,-1 180; follower city S",
    "draw U; place 1,0 0; follower field NNW",
    "draw V; place -1,0 270; follower road E",
)


def event(kind, **facts):
    return {"type": kind, "args": facts}


def bga_turn(player, letter, x, y, ori, pos=None):
    facts = {"player_id": str(player), "player_name": f"Zoé {player}", "x": str(x), "y": y}
    return [
        event("playTile", type=str(BGA_TYPES.index(letter) + 1), ori=str(ori), **facts),
        event("gameStateChange", id=3, args=[]),
        *([event("playPartisan", pos=str(pos), ptype="normal")] if pos else []),
        event("gameStateChange", id=4, args=None, reflexion={"total": {"7": 1, "9": 1}}),
    ]


def bga_log(*packets, points=4):
    first = [*bga_turn(9, "E", 0, -1, 3, 1), event("winPoints", player_id=9, score=str(points))]
    return json.dumps({"data": {"data": [{"data": one} for one in (first, *packets)]}})


BGA_OPENING = (bga_turn(7, "U", 1, 0, 4, 4), bga_turn(9, "V", -1, 0, 4, 1))


def jcz_turn(tile, x, y, rotation, meeple=None, location=None):
    place = {"tileId": tile, "rotation": f"R{rotation}", "position": [x, y]}
    deploy = {"pointer": {"position": [x, y], "location": location}, "meepleId": meeple}
    steps = [("PLACE_TILE", place), *([("DEPLOY_MEEPLE", deploy)] * bool(meeple)), ("COMMIT", {})]
    return [{"type": kind, "payload": facts} for kind, facts in steps]


def jcz(*turns, sets=(), elements=(), rules=None, **more):
    setup = {
        "sets": {"basic:1": 1, **dict(sets)},
        "elements": {"small-follower": 7, "farmers": True, **dict(elements)},
        "rules": rules or {},
    }
    players = [{"name": "Zoé"}, {"name": "Max"}]
    replay = [step for turn in turns for step in turn]
    return json.dumps({"setup": setup, "players": players, "replay": replay, **more})


def jcz_opening(joint="/"):
    return (
        jcz_turn(f"BA{joint}C", 0, -1, 180, "0.small.1", "S"),
        jcz_turn(f"BA{joint}RFr", 1, 0, 0, "1.small.1", "NL.NR.EL.WR"),
        jcz_turn(f"BA{joint}Rr", -1, 0, 270, "0.small.1", "SE"),
    )


JCZ_4 = json.dumps(
    {
        "slots": [{"serial": 2, "nickname": "Max"}, {"serial": 1, "nickname": "Zoé"}],
        "setup": {"expansions": {"BASIC": 1}, "rules": {}, "capabilities": ["StandardGame"]},
        "replay": [step for turn in jcz_opening(".") for step in turn],
    }
)


def record_of(source):
    return tablee.load(source, chance="manual").record()


@pytest.mark.parametrize(
    ("source", "names"),
    [
        (bga_log(*BGA_OPENING), ["Zoé 9", "Zoé 7"]),
        (jcz(*jcz_opening()), ["Zoé", "Max"]),
        (JCZ_4, ["Zoé", "Max"]),
    ],
    ids=["bga", "jcz 5", "jcz 4"],
)
def test_an_unfinished_game_opens_where_it_stopped_however_it_was_saved(source, names):
    indented = json.dumps(json.loads(source), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    saved = [indented.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]

    for form in (source, f"\n g_gamelogs = {source};\n", f"```json\n{source}\n```", *saved):
        assert record_of(form) == played(*OPENING).record()
        assert translate(form).names == names
    assert tablee.load(source).to_act == (1,)


def test_a_log_may_stop_within_a_turn_or_at_a_resignation():
    results = [{"player": "7", "name": "Max", "concede": 1}, {"player": "9", "concede": 0}]
    ending = [event("gameStateChange", id=99, args={"result": results})]

    assert tablee.load(bga_log(BGA_OPENING[0][:2])).view(1)["step"] == "follower"
    assert translate(bga_log(ending))[1:] == (["", "Max"], 1)


def test_a_discard_is_read_from_a_log_and_found_again_where_a_file_leaves_it_out():
    # Once the only city is closed, the tile that is all city fits nowhere.
    game = played("draw E; place 0,-1 180; follower none", "draw C")
    rng, turns = random.Random(1), [jcz_turn("BA/C", 0, -1, 180)]
    while not game.over:
        draw = rng.choice(game.moves(tablee.CHANCE))
        game.play(tablee.CHANCE, draw)
        game.play(game.to_act[0], place := rng.choice(game.moves(game.to_act[0])))
        game.play(game.to_act[0], "follower none")
        name = JCZ_BASE.split()[ord(str(draw)[-1]) - ord("A")]
        turns.append(jcz_turn(f"BA/{name}", *map(int, str(place)[6:].replace(",", " ").split())))

    assert record_of(jcz(*turns)) == game.record()
    assert tablee.load(jcz(*turns[:-1]), chance="manual").view(None)["bag"] == 2
    # Type 22 is that tile, and 68 is the id of its one copy.
    assert record_of(bga_log([event("cantPlay", tile_id="68")])).endswith("chance draw C\n")


def test_the_additions_their_figures_and_a_tiny_city_are_read():
    source = jcz(
        jcz_turn("BA/CG", 0, -1, 180, "0.abbot.1", "I"),
        jcz_turn("IC/RFr.iG", 1, 0, 0, "1.big.1", "WE"),
        [jcz_turn("BA/Ccc", 0, 1, 180)[0], {"type": "RETURN_MEEPLE", "payload": {}}],
        jcz_turn("TB/CcCC.c", 0, 2, 0, "1.small.1", "INNER_FARM"),
        jcz_turn("BA/Ccc+", 0, -2, 0, "0.small.1", "_S"),
        sets={"inns-and-cathedrals:2": 1, "traders-and-builders:2": 1},
        elements=dict.fromkeys(("abbot", "garden", "inn", "cathedral", "traders"), 1),
        rules={"tiny-city-scoring": "2"},
    )
    expected = played(
        "draw EG; place 0,-1 180; follower abbot garden",
        "draw IC15G; place 1,0 0; follower big road E",
        "draw R; place 0,1 180; follower recall",
        "draw TB6; place 0,2 0; follower field inner",
        "draw Q; place 0,-2 0; follower city N",
        **{"inns": True, "traders": True, "abbot": True, "two_tile_city": 2},
    )

    assert record_of(source) == expected.record()


def stating(points):
    said = {"test": {"assertions": [f"Zoé has {points} points"]}, "gameAnnotations": {"endTurn": 3}}
    return jcz(*jcz_opening(), **said)


def test_stated_scores_are_checked():
    # The city's 4, and a road of three tiles.
    assert tablee.load(stating(7)).scores == [4, 0]
    with pytest.raises(tablee.BadRecord, match="scores are 8–3, and ours are 7–3"):
        tablee.load(stating(8))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (bga_log(*BGA_OPENING, points=2), "After turn 1 the file’s scores are 2–0"),
        (bga_log(bga_turn(9, "U", 1, 0, 4)), "Turn 2: "),
        (bga_log(bga_turn(7, "U", 1, 0, 1)), "Turn 2: "),
        (bga_log(bga_turn(7, "U", 1, 0, 4, 9)), "looks like one from Board Game Arena"),
        (bga_log([event("cantPlay", tile_id=1)]), "discards tile T"),
        (bga_log([event("playPartisan", ptype="pig")]), "Traders and Builders"),
        (bga_log([event("deck_size", deck_size="88")]), "only the base game"),
        (bga_log()[:-9], "Line 1, column"),
        ('{"data": {"data": []}}', "only Carcassonne"),
        (jcz(sets={"abbey-and-mayor:1": 1}, elements={"barn": 1}), "uses Abbey and Mayor,"),
        (JCZ_4.replace("BASIC", "PRINCESS_AND_DRAGON"), "uses Princess and Dragon,"),
        (jcz(elements={"phantom": 1}), "uses Phantom,"),
        (jcz(sets={"basic:1": 2}), "basic × 2"),
        (jcz(sets={"inns-and-cathedrals:1": 1}), "inn × 0"),
        (jcz(players=[{"name": "Alone"}]), "2 to 6 players"),
        (jcz(replay=[3]), "looks like one from JCloisterZone"),
        ('{"name": "package"}', "neither a Tablée record"),
        ("{" + '"a":[' * 100_000, "JSON is broken|neither a Tablée record"),
        (b"{" + b" " * 4_000_000, "over 4 MB"),
    ],
    ids=lambda value: value[:30] if len(value) < 50 else "",
)
def test_a_file_that_cannot_be_played_is_refused_with_its_cause(source, cause):
    with pytest.raises(tablee.BadRecord, match=cause) as refused:
        tablee.load(source)

    assert refused.value.message("fr") != refused.value.message("en")


def test_a_record_whose_title_is_in_braces_is_still_a_record():
    record = played(*OPENING).record()

    assert record_of(f"{{Friday}}\n{record}") == record
