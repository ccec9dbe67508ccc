"""What every game shares. Internal: the public names are those of `tablee`."""
