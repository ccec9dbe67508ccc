"""The real server, with seeded seats, draws and easy bots: the same moves give the same game.

Start it with `running_server(folder, main="tests.server.seeded_main")`, and open one table.
"""

from functools import partial

from tablee.bots import bot
from tablee.core.rng import seeded
from tablee.server.workers import thinking

SEED = 1

# Workers import this module too.
thinking.bot = partial(bot, seed=SEED)

if __name__ == "__main__":
    from tablee.cli import main
    from tablee.server.services import scheduler
    from tablee.server.table import flow, lobby

    draws = seeded(SEED)
    flow.seeded = lambda _: draws
    lobby.seeded = scheduler.seeded = lambda _: seeded(SEED)
    main()
