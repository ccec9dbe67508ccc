"""What each character does: a module per rank."""
