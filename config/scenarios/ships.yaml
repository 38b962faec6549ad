# A whole game in one file. Copy it and change anything; docs/games.md explains how.
format: 1
name: Action in the Sound
description: >-
  Two squadrons under sail, with the wind from the north. Keep way on, and bring a broadside to bear.
map: sound
rules: custom
round_limit: 16
game: {order: alternating, cell: 100 yd, points: knots}

terrain:
  sea: {impassable: false}
  shoals: {impassable: true}
  grass: {impassable: true}
  woods: {impassable: true}
  town: {impassable: true}

modes:
  battle_sail:
    description: A ship must keep moving, and sail a hex before each turn. Nothing sails into the wind.
    points: {stat: speed}
    headings: {N: impassable, NE: 1, NW: 1}
    rotation_cost: 0
    straight: 1
    max_rotations: 2
    min_steps: 1
    turns_when_stuck: true
  full_sail:
    description: Faster, with wider turns.
    extends: battle_sail
    points: {stat: speed, add: 2}
    straight: 2
    max_rotations: 1
    min_steps: 2
  fore_and_aft:
    description: A handy rig that points closer to the wind, on a hull that crosses shoals.
    extends: battle_sail
    headings: {NE: 0.5, NW: 0.5}
    max_rotations: 3
    terrain: {shoals: 2}

attacks:
  port: {label: port broadside, range: 4, arc: left, roll: 2d6, needs: 6, damage: 1d6+1}
  starboard: {extends: port, label: starboard broadside, arc: right}
  heavy_port: {extends: port, damage: 2d6}
  heavy_starboard: {extends: starboard, damage: 2d6}
  chaser: {label: bow chaser, range: 5, arc: ahead, roll: 2d6, needs: 9, damage: 2}
  swivels: {range: 2, roll: 2d6, needs: 6, damage: 1d4}

types:
  two_decker:
    token: flagship
    length: 2
    modes: [battle_sail, full_sail]
    stats: {speed: 3}
    counters: {hull: 26}
    attacks: [heavy_port, heavy_starboard, chaser]
  frigate:
    token: frigate
    modes: [battle_sail, full_sail]
    stats: {speed: 4}
    counters: {hull: 16}
    attacks: [port, starboard, chaser]
  cutter: {token: cutter, modes: [fore_and_aft], stats: {speed: 5}, counters: {hull: 8}, attacks: [swivels, chaser]}

sides:
  blue: {name: Blue Squadron}
  red: {name: Red Squadron}
units:
  - {id: steadfast, name: Steadfast, type: two_decker, side: blue, at: [3, 2], facing: SE}
  - {id: petrel, name: Petrel, type: frigate, side: blue, at: [2, 5], facing: SE}
  - {id: sprat, name: Sprat, type: cutter, side: blue, at: [2, 9], facing: SE}
  - {id: sovereign, name: Sovereign, type: two_decker, side: red, at: [19, 2], facing: SW}
  - {id: osprey, name: Osprey, type: frigate, side: red, at: [20, 5], facing: SW}
  - {id: gadfly, name: Gadfly, type: cutter, side: red, at: [20, 9], facing: SW}
