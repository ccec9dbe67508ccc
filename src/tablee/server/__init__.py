"""The online table: its logic, store, routes, live updates, clocks and bots."""
