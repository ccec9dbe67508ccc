"""The pieces of Les Piliers, and how a position changes."""
