# The units and objectives are objects in the map's Units layer.
# To place them here instead, add `units:` or `objectives:`.
format: 1
name: The Green
description: Two patrols make for the ground between barn and cottage.
map: map.tmx
rules: infantry
round_limit: 8
numbers: {cover_cm: 3}  # A hedge or a wall covers a squad that is this close behind it.
sides:
  allies: {name: Allied Patrol}
  axis: {name: Axis Patrol}
