"""Aztec's pieces, and how a position changes."""
