"""Seats the agent of `train_aztec.py` at a live three-player Aztec table.

python join_table.py 'INVITE LINK' aztec_policy.npy
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs
from urllib.request import Request, urlopen

import numpy as np
from train_aztec import PLAYERS, inputs_of, policy

import tablee


def call(address: str, token: str | None = None, body: object = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(address, data, headers), timeout=30) as reply:
        return json.load(reply)


def play(link: str, weights: np.ndarray) -> None:
    # An invite link is <server>#/t/<table>?invite=<secret>.
    server, _, rest = link.partition("#/t/")
    table_id, _, query = rest.partition("?")
    address = f"{server}api/tables/{table_id}"
    table = call(address)
    if (table["game"], table["players"]) != ("aztec", PLAYERS):
        sys.exit(f"This agent only knows Aztec with {PLAYERS} players.")
    joining = {"invite": parse_qs(query)["invite"][0], "name": "Agent"}
    token = call(f"{address}/seats", body=joining)["token"]
    print("Seated. Waiting for the host to start.", flush=True)

    rng = np.random.default_rng()
    while (table := call(address, token))["status"] != "over":
        if table["prompt"] is None:
            time.sleep(0.2)
            continue
        # The same numbers as in training, from the JSON view alone.
        moves = tablee.envs.actions(table["view"], table["prompt"]["moves"])
        inputs = inputs_of(tablee.envs.observation(table["view"]))
        legal = np.array(list(moves))
        move = moves[rng.choice(legal, p=policy(weights, inputs, legal))]
        call(f"{address}/moves", token, {"prompt": table["prompt"]["id"], "move": move})
    print(f"Final scores: {table['view']['scores']}. The agent had seat {table['seat']}.")


if __name__ == "__main__":
    if len(sys.argv) != 3 or "?invite=" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1], np.load(sys.argv[2]))
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])
