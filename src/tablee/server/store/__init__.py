"""Storage, in SQLite or PostgreSQL. It is the truth; memory is only a cache."""
