"""What travels between client and server, as `docs/http-api.md` describes it."""
