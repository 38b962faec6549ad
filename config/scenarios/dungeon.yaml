# A whole game in one file. Copy it and change anything; docs/games.md explains how.
format: 1
name: The Ogre's Vault
description: >-
  Three heroes go down among goblins, on five-foot squares. The ogre is too big for the doors.
map: vault
rules: custom
round_limit: 20
fog: true
game: {order: listed, cell: 5 ft, points: ft}

# Costs are in feet.
terrain:
  floor: {cost: 5}
  rubble: {cost: 10}
  pit: {impassable: true}
  pillar: {impassable: true, blocks_sight: true}

modes:
  move:
    description: Every second diagonal costs double, and nobody squeezes past a corner.
    points: {stat: speed}
    diagonal: [0, 5]
    cut_corners: false
    zones: {leave: 5}
  float:
    description: A slow spell that carries the caster over pits, water and rubble.
    extends: move
    points: 15
    terrain: {pit: 5, water: 5, rubble: 5}

attacks:
  longsword: {roll: 1d20+5, needs: 12, damage: 1d8+3}
  longbow: {range: 12, roll: 1d20+4, needs: 13, damage: 1d8+1}
  firebolt: {range: 8, roll: 1d20+5, needs: 12, damage: 1d10}
  cleaver: {roll: 1d20+3, needs: 13, damage: 1d6+2}
  sling: {range: 6, roll: 1d20+2, needs: 15, damage: 1d4+1}
  club: {roll: 1d20+5, needs: 12, damage: 2d8+2}

types:
  knight:
    token: knight
    faces: false
    zone: true
    sight: 12
    modes: [move]
    stats: {speed: 25}
    counters: {hp: 30}
    attacks: [longsword]
  archer: {extends: knight, token: archer, zone: false, stats: {speed: 30}, counters: {hp: 20}, attacks: [longbow]}
  wizard: {extends: archer, token: wizard, modes: [move, float], counters: {hp: 15}, attacks: [firebolt]}
  goblin: {extends: knight, token: goblin, stats: {speed: 30}, counters: {hp: 11}, attacks: [cleaver, sling]}
  ogre: {extends: knight, token: ogre, size: 2, stats: {speed: 30}, counters: {hp: 60}, attacks: [club]}

sides:
  heroes: {name: The Heroes}
  monsters: {name: The Monsters}
units:
  - {id: maud, name: Maud, type: knight, side: heroes, at: [3, 3]}
  - {id: wren, name: Wren, type: archer, side: heroes, at: [2, 2]}
  - {id: orrin, name: Orrin, type: wizard, side: heroes, at: [1, 3]}
  - {id: snik, name: Snik, type: goblin, side: monsters, at: [10, 2]}
  - {id: grub, name: Grub, type: goblin, side: monsters, at: [10, 8]}
  - {id: mould, name: Mould, type: goblin, side: monsters, at: [13, 11]}
  - {id: nettle, name: Nettle, type: goblin, side: monsters, at: [16, 8]}
  - {id: ogre, name: Ogre, type: ogre, side: monsters, at: [17, 3]}
