"""One folder for each game. `carnival.registry` lists them."""
