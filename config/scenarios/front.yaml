# A whole game in one file. Copy it and change anything; docs/games.md explains how.
format: 1
name: Two Bridges by Nightfall
description: >-
  Hex and counter: each side moves all its units. Race down the roads, and hold the bridge towns.
map: crossing
rules: custom
round_limit: 7
objectives: [[12, 3], [14, 10], [6, 8]]
game: {order: side, stacking: 2, cell: 2 km, points: MP}

terrain:
  town: {cost: 1, blocks_sight: true}
  crops: {cost: 1}

# One mode for each movement class.
modes:
  foot:
    description: Slow, but at home in any ground, and able to ford a river.
    points: {stat: movement}
    terrain: {woods: 2, marsh: 2}
    edges: {road: 1/2, stream: 1, river: 2}
    zones: {stop: true, leave: 1, between: false}
    first_step: true
  tracked:
    description: Quick in the open. A river needs a bridge.
    extends: foot
    terrain: {woods: 3, marsh: impassable}
    edges: {river: impassable}
  wheeled:
    description: Fastest of all on a road, and poor off it.
    extends: tracked
    terrain: {grass: 2, meadow: 2, crops: 2, woods: impassable}
    edges: {stream: 3}

attacks:
  assault: {roll: 1d6, needs: 4, damage: 1}
  breakthrough: {roll: 1d6, needs: 3, damage: 1d2}
  barrage: {range: 3, roll: 1d6, needs: 4, damage: 1}

types:
  rifles:
    token: foot
    faces: false
    zone: true
    modes: [foot]
    stats: {movement: 3}
    counters: {strength: 4}
    attacks: [assault]
  motor_rifles: {extends: rifles, token: lorry, modes: [wheeled, foot], stats: {movement: 5}, counters: {strength: 3}}
  armour: {extends: rifles, token: tank, modes: [tracked], stats: {movement: 5}, attacks: [breakthrough]}
  guns: {extends: rifles, token: field_gun, zone: false, modes: [wheeled], counters: {strength: 2}, attacks: [barrage]}

sides:
  west: {name: Western Corps}
  east: {name: Eastern Corps}
units:
  - {id: w1, name: 1st Armour, type: armour, side: west, at: [2, 3]}
  - {id: w2, name: 2nd Armour, type: armour, side: west, at: [1, 8]}
  - {id: w3, name: 3rd Motor Rifles, type: motor_rifles, side: west, at: [2, 3]}
  - {id: w4, name: 4th Rifles, type: rifles, side: west, at: [6, 7]}
  - {id: w5, name: 5th Rifles, type: rifles, side: west, at: [7, 2]}
  - {id: w6, name: West Guns, type: guns, side: west, at: [4, 8]}
  - {id: e1, name: 11th Armour, type: armour, side: east, at: [19, 9]}
  - {id: e2, name: 12th Motor Rifles, type: motor_rifles, side: east, at: [21, 4]}
  - {id: e3, name: 13th Rifles, type: rifles, side: east, at: [13, 2]}
  - {id: e4, name: 14th Rifles, type: rifles, side: east, at: [15, 9]}
  - {id: e5, name: 15th Rifles, type: rifles, side: east, at: [17, 4]}
  - {id: e6, name: East Guns, type: guns, side: east, at: [17, 7]}
