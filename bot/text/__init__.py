"""Words: the Fluent catalogues, and how users' text stays text inside them."""
