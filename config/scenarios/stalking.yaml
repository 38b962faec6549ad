format: 1
name: Something in the Grass
description: >-
  Dusk. One fox stalks, and an old one lies hidden. Get both rabbits home; each side knows only what it sees.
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
  - {id: vetch, name: Vetch, type: rabbit, side: strays, role: fugitive, at: [15, 4], facing: NW, sight: 6}
  - {id: mallow, name: Mallow, type: rabbit, side: strays, role: fugitive, at: [16, 5], facing: NW, sight: 6}
  - {id: russet, name: Russet, type: fox, side: hunters, role: pursuer, at: [6, 12], facing: NE, sight: 5}
  - {id: sable, name: Sable, type: fox, side: hunters, role: pursuer, at: [5, 7], facing: NE, sight: 3, base_move: 1, hidden: true}
