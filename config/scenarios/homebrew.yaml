format: 1
name: Feud on the Heath
description: >-
  A badger sides with the rabbits, and the hunters bring a hawk. Every option is on.
map: ../../maps/heath.tmx
rules: animals
options:
  free_rotation: true
  pivot: true
  run: true
  running_attack: true
  opportunity: true
  paid_backing: true
round_limit: 12
objectives: [[9, 6]]
sides:
  heath: {name: Heath Folk}
  raiders: {name: Pinewood Raiders}
units:
  - {id: gorse, name: Gorse, type: jackrabbit, side: heath, at: [13, 4], facing: W}
  - {id: ling, name: Ling, type: rabbit, side: heath, at: [13, 7], facing: W}
  - {id: barrow, name: Barrow, type: badger, side: heath, at: [13, 6], facing: W}
  - {id: cinder, name: Cinder, type: fox, side: raiders, at: [4, 7], facing: E}
  - {id: flick, name: Flick, type: stoat, side: raiders, at: [4, 8], facing: E}
  - {id: gale, name: Gale, type: hawk, side: raiders, at: [2, 4], facing: E}
