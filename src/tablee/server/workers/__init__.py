"""Work done in other processes: bots, hints and reviews."""
