"""Rules data that a map holds in vain: finding it, and adopting it through the terrain file."""
