"""Citadelles, with La Cité sombre."""
