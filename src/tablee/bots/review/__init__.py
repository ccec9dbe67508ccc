"""Reviewing a game: what each turn cost its seat, given only what it knew then, and why."""
