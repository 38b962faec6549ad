"""A map as the rest of Hexside sees it. Lengths are in the map's own pixels."""
