format: 1
name: The Long Way Home
description: >-
  A fox has the scent. Get both rabbits to the burrows; nobody runs two turns in a row.
map: ../../maps/meadow.tmx
rules: animals
phase: pursuit
round_limit: 12
sides:
  strays: {name: The Strays}
  hunter: {name: The Fox}
units:
  - {id: vetch, name: Vetch, type: rabbit, side: strays, role: fugitive, at: [16, 7], facing: N}
  - {id: mallow, name: Mallow, type: rabbit, side: strays, role: fugitive, at: [15, 9], facing: NW}
  - {id: russet, name: Russet, type: fox, side: hunter, role: pursuer, at: [18, 12], facing: N}
