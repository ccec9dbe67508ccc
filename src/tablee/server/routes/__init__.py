"""The HTTP API. A handler only says who wants what; `table/` decides."""
