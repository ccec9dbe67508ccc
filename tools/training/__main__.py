"""Trains a game's model from nothing. Run it again after an interruption, and it carries on."""

import argparse
import math
import pickle
from dataclasses import replace
from pathlib import Path

import orjson
from rich.progress import Progress

from tablee.bots.spreading import Spread, cluster, local_workers
from tablee.core.data import Data
from tablee.core.model import FILE
from tools.training.experience import Experience, joined
from tools.training.lessons import Pupil
from tools.training.practice import Practice, play_batch
from tools.training.recipes import RECIPES, Recipe

ROOT = Path(__file__).parents[2]
_BATCH = 48
_FIRST_RATE, _LAST_RATE = 0.004, 0.0003


def train(game: str, recipe: Recipe, folder: Path, model: Path, spread: Spread) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    saved = folder / "pupil.pickle"
    done, pupil = pickle.loads(saved.read_bytes()) if saved.exists() else (0, Pupil(game))
    games = range(recipe.games)
    batches = [games[first : first + _BATCH] for first in games[::_BATCH]]
    with Progress(transient=True) as bar:
        task = bar.add_task(game, total=recipe.generations * len(batches))
        bar.advance(task, done * len(batches))
        for generation in range(done, recipe.generations):
            practice, played = Practice(game, recipe, generation, pupil.weights()), {}
            for first, experience in spread(play_batch, batches, practice):
                played[first] = experience
                bar.advance(task)
            fresh = joined([played[first] for first in sorted(played)])
            print(f"{generation + 1}: {pupil.report(fresh, recipe.decay)}", flush=True)
            seen = _remembered(folder, generation, recipe.memory, fresh)
            left = (1 + math.cos(math.pi * generation / recipe.generations)) / 2
            rate = _LAST_RATE + left * (_FIRST_RATE - _LAST_RATE)
            for _ in range(recipe.lessons):
                pupil.study(seen, recipe.decay, rate, min(1.0, recipe.memory / (generation + 1)))
            _write(saved, pickle.dumps((generation + 1, pupil)))
            _write(folder / FILE, _as_text(pupil.weights()))
    _write(model, _as_text(pupil.weights()))


def _remembered(folder: Path, generation: int, memory: int, fresh: Experience) -> Experience:
    """The latest generations, within that memory, and without the first third of them."""
    _write(folder / f"{generation}.pickle", pickle.dumps(fresh, 5))
    first = max(generation + 1 - memory, generation // 3)
    (folder / f"{first - 2}.pickle").unlink(missing_ok=True)
    paths = [folder / f"{earlier}.pickle" for earlier in range(first, generation)]
    return joined([*[pickle.loads(path.read_bytes()) for path in paths], fresh])


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


def _as_text(weights: Data) -> bytes:
    """A line for each name."""
    return orjson.dumps(weights).replace(b"],", b"],\n").replace(b":{", b":{\n") + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__)
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--generations", type=int)
    parser.add_argument("--games", type=int, help="in each generation")
    parser.add_argument("--workers", type=int, help="processes; by default one a core")
    parser.add_argument("--dask", help="the address of a scheduler, whose cluster then plays")
    parser.add_argument("--folder", type=Path, help="keeps the work; delete it to start again")
    parser.add_argument("--model", type=Path, help="the file to write; by default the game's own")
    given = parser.parse_args()

    recipe = RECIPES[given.game]
    generations, games = given.generations or recipe.generations, given.games or recipe.games
    folder = given.folder or ROOT / ".build" / "training" / given.game
    model = given.model or ROOT / "src" / "tablee" / "games" / given.game / "bot" / FILE
    with cluster(given.dask) if given.dask else local_workers(given.workers) as spread:
        train(
            given.game, replace(recipe, generations=generations, games=games), folder, model, spread
        )


if __name__ == "__main__":
    main()
