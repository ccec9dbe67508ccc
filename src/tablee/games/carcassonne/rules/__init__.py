"""The tiles, the landscape that they make, and how a position changes."""
