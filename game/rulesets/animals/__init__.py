"""Animals on hexes and squares: combat, pursuit and exploration."""
