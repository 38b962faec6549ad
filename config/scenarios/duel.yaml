# A whole game in one file. Copy it and change anything; docs/games.md explains how.
format: 1
name: The Wyrm in the Ring
description: >-
  Two fighters circle a beast three hexes long. Side-step its jaws, and mind its tail.
map: arena
rules: custom
round_limit: 15
game: {order: listed, cell: 1 m, points: paces}

terrain:
  floor: {impassable: true}
  rubble: {cost: 2}
  pit: {impassable: true}
  pillar: {impassable: true, blocks_sight: true}

modes:
  guard:
    description: Face the enemy and step any way. Anything but straight ahead is slower.
    points: {stat: speed}
    steps: {ahead: {}, ahead_side: {extra: 0.5}, behind_side: {extra: 1}, behind: {extra: 1}}
    zones: {leave: 1}
    first_step: true
  dash:
    description: Run flat out, swerving as you step. There is no stopping to turn round.
    points: {stat: speed, add: 2}
    steps: {ahead: {}, ahead_side: {turns: true}}
    max_rotations: 0
    zones: {leave: 2, stop: true}
  slither:
    description: The body swings round behind the head, and must have room to do so.
    points: {stat: speed}
    steps: {ahead: {}, ahead_side: {turns: true}, behind: {extra: 1}}
    rotation_cost: 2
    terrain: {rubble: 1}

attacks:
  sword: {arc: ahead, roll: 3d6, needs: 9, damage: 1d8+2}
  spear: {range: 2, arc: ahead, roll: 3d6, needs: 10, damage: 1d8}
  javelin: {range: 5, arc: ahead, roll: 3d6, needs: 12, damage: 1d6}
  jaws: {arc: ahead, roll: 3d6, needs: 9, damage: 2d6+1}
  tail: {arc: behind, roll: 3d6, needs: 10, damage: 1d6+2}

types:
  swordsman:
    {token: swordsman, modes: [guard, dash], stats: {speed: 4}, counters: {vigour: 18}, attacks: [sword]}
  spearwoman:
    token: spearwoman
    modes: [guard, dash]
    stats: {speed: 5}
    counters: {vigour: 13}
    attacks: [spear, javelin]
  wyrm:
    token: wyrm
    description: Three hexes long, and hard to get away from.
    length: 3
    zone: true
    modes: [slither]
    stats: {speed: 5}
    counters: {vigour: 26}
    attacks: [jaws, tail]

sides:
  fighters: {name: The Fighters}
  beast: {name: The Beast}
units:
  - {id: varro, name: Varro, type: swordsman, side: fighters, at: [3, 4], facing: E}
  - {id: wyrm, name: Wyrm, type: wyrm, side: beast, at: [10, 5], facing: W}
  - {id: ilka, name: Ilka, type: spearwoman, side: fighters, at: [3, 6], facing: E}
