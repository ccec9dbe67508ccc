"""Bots for every game. They see a sample, never the game."""

from tablee.bots.analysis import Choice, analyse
from tablee.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "Choice", "analyse", "bot"]
