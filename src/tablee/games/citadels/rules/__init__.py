"""The cards of Citadels, and how a position changes."""
