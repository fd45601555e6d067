"""One blueprint for each resource. A view's docstring is its entry in the API docs."""
