"""What Carcassonne teaches the bots."""
