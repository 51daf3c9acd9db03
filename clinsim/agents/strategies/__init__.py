"""Built-in ways to use a model. Each knows only turns, and so works on every task."""
