"""Whether the chances that `tablee.analyse` states come true, on games that training never saw.

`strong`, briefly, plays every seat. Now and then a decision is analysed instead, its best move is
played, and that move's chance is set beside how the game then ends.
"""

import argparse
import json
import random
from pathlib import Path

import tablee
from tablee.bots.budget import Budget
from tablee.bots.search import best_move
from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import rules_of

BINS = 10
# By game: its title, its seats, the share of decisions analysed, the effort of an analysis,
# and that of other decisions. Rivals read Aztec's policy like a book unless a search backs it.
GAMES = {
    "carcassonne": ("Carcassonne", 2, 0.07, 2000, 1),
    "citadels": ("Citadels", 4, 0.1, 1500, 1),
    "pillars": ("Pillars", 4, 0.05, 3000, 1),
    "aztec": ("Aztec", 4, 0.25, 5000, 2000),
}
# The mean chance stated in a bin, the mean share won, and how many decisions it holds.
Bin = tuple[float, float, int]


def stated_and_won(name: str, seed: int) -> list[tuple[float, float]]:
    _, players, share, careful, effort = GAMES[name]
    game, dice, rng = tablee.new(name, players, seed=seed), random.Random(seed), seeded(seed)
    tactics, stated = rules_of(name).tactics, []
    while not game.over:
        seat = game.to_act[0]
        if len(game.moves(seat)) > 1 and dice.random() < share:
            best = tablee.analyse(game, seat, seed, careful)[0]
            stated.append((seat, best.chance))
            game.play(seat, best.move)
        else:
            sample = state_of(game).sample(seat, rng)
            game.play(seat, best_move(tactics, sample, seat, rng, Budget(effort, None)))
    return [(chance, (seat in game.winners) / len(game.winners)) for seat, chance in stated]


def binned(pairs: list[tuple[float, float]]) -> list[Bin]:
    bins: list[list[tuple[float, float]]] = [[] for _ in range(BINS)]
    for chance, won in pairs:
        bins[min(int(chance * BINS), BINS - 1)].append((chance, won))
    return [
        (sum(c for c, _ in each) / len(each), sum(w for _, w in each) / len(each), len(each))
        for each in bins
        if each
    ]


def mean_gap(bins: list[Bin]) -> float:
    """Each bin counts for the decisions that it holds."""
    return sum(abs(said - won) * count for said, won, count in bins) / sum(b[2] for b in bins)


def plot(results: dict[str, list[Bin]]) -> str:
    """A small square for each game, as SVG."""
    parts = []
    for place, (name, bins) in enumerate(results.items()):
        points = [(round(160 * said, 1), round(160 * (1 - won), 1)) for said, won, _ in bins]
        dots = "".join(f'<circle cx="{x}" cy="{y}" r="3.5" fill="teal"/>' for x, y in points)
        parts.append(
            f'<g transform="translate({60 + 195 * place} 34)">'
            f'<text x="80" y="-12">{GAMES[name][0]}: gap {mean_gap(bins):.3f}</text>'
            '<path d="M0 0H160V160H0Z M0 160L160 0" fill="none" stroke="silver"/>'
            f'{dots}<text x="0" y="176">0</text><text x="160" y="176">1</text></g>'
        )
    width = 50 + 195 * len(results)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 240" font-size="13"'
        ' font-family="sans-serif" text-anchor="middle">\n'
        '<rect width="100%" height="100%" fill="white"/>\n'
        '<text transform="translate(24 114) rotate(-90)">Share won</text>'
        '<text x="48" y="198">0</text><text x="48" y="39">1</text>'
        f'<text x="{width // 2}" y="230">Chance stated</text>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=140)
    parser.add_argument("--plot", type=Path)
    given = parser.parse_args()
    results = {}
    for name in given.names:
        pairs = [p for seed in range(given.games) for p in stated_and_won(name, seed)]
        results[name] = bins = binned(pairs)
        plain = sum(abs(said - won) for said, won, _ in bins) / len(bins)
        print(f"{name}: {len(pairs)} decisions, gap {mean_gap(bins):.3f}, {plain:.3f} unweighted")
        print(json.dumps([[round(figure, 3) for figure in each] for each in bins]), flush=True)
    if given.plot:
        given.plot.write_text(plot(results), encoding="utf-8")


if __name__ == "__main__":
    main()
