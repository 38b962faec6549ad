# A whole game in one file. Copy it and change anything; docs/games.md explains how.
format: 1
name: Giants at the Fords
description: >-
  Six war machines walk, run and jump for three fords. The hills hide them, and give them a view.
map: ridges
rules: custom
round_limit: 10
objectives: [[10, 3], [9, 6], [8, 9]]
game: {order: alternating, cell: 30 m, points: MP}

modes:
  walk:
    description: Sure-footed. A walker can wade, back away, and always take one step.
    points: {stat: walk}
    steps: {ahead: {}, behind: {}}
    climb: {up: 1, down: 1, most: 2}
    first_step: true
  run:
    description: Half as fast again, but only forwards, and never through water.
    extends: walk
    points: {stat: walk, times: 1.5}
    steps: {behind: off}
    terrain: {ford: impassable, marsh: impassable}
  jump:
    description: Jets lift the walker over everything, and it lands facing any way.
    points: {stat: jump}
    flies: true
    rotation_cost: 0

attacks:
  cannon: {range: 6, arc: ahead, roll: 2d6, needs: 7, damage: 1d6+2}
  rockets: {range: 9, arc: ahead, roll: 2d6, needs: 9, damage: 2d6}
  beam: {range: 3, roll: 2d6, needs: 6, damage: 1d6}
  stamp: {roll: 2d6, needs: 5, damage: 1d6+3, arc: ahead}

types:
  skipper:
    token: skipper
    description: A light scout with long jets.
    modes: [walk, run, jump]
    stats: {walk: 5, jump: 5}
    counters: {armour: 12}
    attacks: [beam]
  strider:
    token: strider
    description: The line machine, good at everything.
    modes: [walk, run, jump]
    stats: {walk: 4, jump: 3}
    counters: {armour: 18}
    attacks: [cannon, beam]
  bulwark:
    token: bulwark
    description: Slow, thick-skinned and long-ranged.
    modes: [walk, run]
    stats: {walk: 3}
    counters: {armour: 24}
    attacks: [rockets, cannon, stamp]

sides:
  foundry: {name: The Foundry}
  highland: {name: Highland League}
units:
  - {id: tongs, name: Tongs, type: skipper, side: foundry, at: [1, 2], facing: SE}
  - {id: anvil, name: Anvil, type: bulwark, side: foundry, at: [2, 6], facing: SE}
  - {id: bellows, name: Bellows, type: strider, side: foundry, at: [1, 10], facing: NE}
  - {id: kestrel, name: Kestrel, type: strider, side: highland, at: [17, 1], facing: SW}
  - {id: crag, name: Crag, type: bulwark, side: highland, at: [16, 6], facing: NW}
  - {id: pipit, name: Pipit, type: skipper, side: highland, at: [17, 9], facing: NW}
