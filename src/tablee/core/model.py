"""What a game's bots have learned: its networks' weights, by name, in `bot/model.json`."""

from importlib.resources import files

import orjson

from tablee.core.data import Data
from tablee.core.network import Network

FILE = "model.json"


class Model:
    def __init__(self, game: str, *networks: Network) -> None:
        self.networks = networks
        path = files(f"tablee.games.{game}.bot").joinpath(FILE)
        # A new game has no file until it is first trained.
        self.load(orjson.loads(path.read_bytes()) if path.is_file() else {})

    def load(self, weights: Data) -> None:
        for network in self.networks:
            own = weights.get(network.name, {})
            network.load(own.get("features", {}), own.get("outputs", {}))
