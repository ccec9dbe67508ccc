"""One use each, from loading a table to storing a change to telling of it."""
