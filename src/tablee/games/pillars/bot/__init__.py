"""What Les Piliers teaches the bots."""
