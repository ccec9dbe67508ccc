"""What happens in a tournament, without any I/O."""
