"""A package, so that the browser stops before the other tests start their own event loops."""
