# The units and objectives are objects in the map's Units layer.
# To place them here instead, add `units:` or `objectives:`.
format: 1
name: The Ford
description: One crossing, and both sides want it.
map: map.tmx
rules: animals
round_limit: 10
# options: {pivot: true, run: true}
sides:
  warren: {name: The Warren}
  hunters: {name: The Hunters}
