format: 1
name: Something in the Grass
description: >-
  Dusk. One fox stalks, and another lies hidden. Get both rabbits home; each side knows only what it sees.
map: ../../maps/meadow.tmx
rules: animals
phase: pursuit
round_limit: 14
fog: true
terrain:
  tall_grass: {blocks_sight: true}
sides:
  strays: {name: The Strays}
  hunters: {name: The Foxes}
units:
  - {id: vetch, name: Vetch, type: rabbit, side: strays, role: fugitive, at: [16, 6], facing: N, sight: 6}
  - {id: mallow, name: Mallow, type: rabbit, side: strays, role: fugitive, at: [16, 8], facing: SW, sight: 6}
  - {id: russet, name: Russet, type: fox, side: hunters, role: pursuer, at: [18, 12], facing: N, sight: 7}
  - {id: sable, name: Sable, type: fox, side: hunters, role: pursuer, at: [5, 7], facing: NE, sight: 7, hidden: true}
