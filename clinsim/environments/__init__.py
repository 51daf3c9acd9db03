"""One case in play."""
