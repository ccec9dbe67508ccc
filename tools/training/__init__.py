"""Teaches the bots of one game by self-play."""
