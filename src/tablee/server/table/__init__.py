"""A table's logic, free of I/O. Each action changes a `Draft`, which the caller then stores."""
