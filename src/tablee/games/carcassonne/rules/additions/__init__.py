"""The four additions, each of which the base rules call on as a rulebook calls on its inserts."""
