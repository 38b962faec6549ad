"""What the previewer shows: a map's test units, and what the rules say of the ground round them."""
