"""Seeded games over random casts, purple sets and table sizes."""

import io
import pickle
import random
from collections import Counter

import pytest
from rich.console import Console

import tablee
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.core.terminal import terminal_of
from tablee.core.words import LANGUAGES, words_for
from tablee.games.citadels import RULES
from tablee.games.citadels.rules.memory import DRAWN, POOL, hand_of
from tablee.games.citadels.rules.moves import MOVE_BY_TEXT
from tablee.games.citadels.rules.options import choices_for
from tablee.games.citadels.rules.refusals import refusal_of
from tests.games.citadels.conformance import check_pieces
from tests.games.citadels.scenes import STARRED
from tests.games.support import positions


def random_setup(seed):
    rng = random.Random(seed)
    while True:
        options = {f"rank{rank}": rng.choice(choices_for(rank)) for rank in range(1, 10)}
        options["add_districts"] = rng.sample(STARRED, rng.choice([0, 3, 8, 11]))
        options["city_size"] = rng.choice([6, 7, 8])
        try:
            RULES.setup(2 + seed % 7, options)
        except tablee.BadSetup:
            continue
        return 2 + seed % 7, options


def random_game(seed):
    return positions("citadels", *random_setup(seed), seed=seed)


def hidden_cards(table):
    """Each card that is not in a city, with its place."""
    cards = [(card, POOL) for card in table.deck.pool_cards()]
    cards += [(card, DRAWN) for card in table.current.drawn]
    for pile in (table.deck.queue, table.deck.museum):
        cards += zip(pile.cards, pile.slots, strict=True)
    return cards + [(card, hand_of(n)) for n, seat in enumerate(table.seats) for card in seat.hand]


def check_clues(table, viewer):
    """Whatever a seat thinks it knows is true."""
    cards = hidden_cards(table)
    claims = Counter((clue.district, clue.places) for clue in table.memory_of(viewer).clues)
    for (district, places), copies in claims.items():
        assert sum(card is district and place & places != 0 for card, place in cards) >= copies


@pytest.mark.parametrize("seed", range(42))
def test_a_game_ends_conserves_its_cards_and_is_remembered_truly(seed):
    for step, game in enumerate(random_game(seed)):
        assert game.over or 0 < len(game.moves(game.to_act[0])) < 100
        if step % 9 == 0:
            check_pieces(game)
            check_clues(state_of(game), step // 9 % game.players)

    assert game.winners


@pytest.mark.parametrize("seed", range(50, 57))
def test_a_memory_is_the_same_whenever_it_is_read(seed):
    def clues(table, viewer):
        return [(clue.district, clue.places) for clue in table.memory_of(viewer).clues]

    for step, game in enumerate(random_game(seed)):
        clues(state_of(game), step % game.players)
    unread = tablee.load(game.record())
    unpickled = pickle.loads(pickle.dumps(tablee.load(game.record())))

    for viewer in range(game.players):
        read_often = clues(state_of(game), viewer)
        assert read_often == clues(state_of(unread), viewer) == clues(state_of(unpickled), viewer)


@pytest.mark.parametrize("seed", range(100, 114))
def test_a_sample_fits_all_that_its_seat_knows_and_depends_on_nothing_else(seed):
    for step, game in enumerate(random_game(seed)):
        if step % 23 == 0 or state_of(game).step.name in ("steal", "stolen", "lighthouse"):
            viewer = step % game.players
            sample = game.sample(viewer, seed=step)
            check_pieces(sample)
            check_clues(state_of(sample), viewer)
            assert sample.view(viewer) == game.view(viewer)
            assert sample.view(None) == game.view(None)
            one, other = (state_of(world.sample(viewer, seed=1)) for world in (game, sample))
            assert hidden_cards(one) == hidden_cards(other)
            assert one.round.drafted == other.round.drafted
            for actor in sample.to_act:
                assert sample.sample(actor, seed=1).moves(actor) == sample.moves(actor)


@pytest.mark.parametrize("seed", range(200, 207))
def test_every_step_can_be_shown_encoded_refused_and_logged(seed):
    setup = RULES.setup(*random_setup(seed))
    encoding, terminal, rng = RULES.encoding(setup), terminal_of("citadels"), random.Random(seed)
    words = words_for(LANGUAGES[seed % 2], "citadels")
    names = [f"[b]P{seat}" for seat in range(setup.players)]
    shown = set()
    for game in random_game(seed):
        seat = 0 if game.over else game.to_act[0]
        view, moves = state_of(game).lean_view(seat), list(map(str, game.moves(seat)))
        indices = encoding.indices(view, moves)
        assert len(set(indices) & set(range(encoding.actions))) == len(moves)
        assert len(encoding.observe(view)) == encoding.size
        if (kind := (view["step"], view["turn"] and view["turn"]["character"])) not in shown:
            shown.add(kind)
            page = io.StringIO()
            Console(file=page, width=80).print(terminal.draw(game.view(seat), names, words))
            assert "[b]P0" in page.getvalue()
            assert len({terminal.describe(view, move, names, words) for move in moves}) == len(
                moves
            )
            for move in set(rng.sample(list(MOVE_BY_TEXT), 0 if game.over else 30)) - set(moves):
                refusal = refusal_of(state_of(game), move)
                assert words.say(f"refusal-{refusal.reason}", **refusal.facts)

    for event in game.log(0):
        assert words.event(event, names, 0)


@pytest.mark.parametrize("seed", range(300, 307))
def test_the_bots_play_any_cast_without_looking_at_secrets(seed):
    """Rollouts run on a whole imagined world, so the policy itself must not peek."""
    game, tactics = tablee.new("citadels", *random_setup(seed), seed=seed), RULES.tactics
    while not game.over:
        state, seat = state_of(game), game.to_act[0]
        policy = tactics.easy if seat % 2 else tactics.medium
        move = policy(state, seat, seeded(state.turn))
        if state.turn % 3 == 0:
            assert policy(state.sample(seat, seeded(1)), seat, seeded(state.turn)) is move
            assert tactics.plans(state, seat, seeded(1))
        game.play(seat, move)

    assert game.view(0)["round"] < 40
