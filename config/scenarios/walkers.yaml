format: 1
name: Walkers at the Ford
description: Giant machines walk, run or jump, and fight for a crossing. The rules are all in this one file.
map: ../kits/hex/map.tmx
rules: custom
round_limit: 12
objectives: [[7, 4]]
game: {order: alternating, cell: 30 m}
modes:
  walk:
    points: {stat: walk}
    steps: {ahead: {}, behind: {}}
    climb: {up: 1, down: 1, most: 2}
    first_step: true
  run: {extends: walk, points: {stat: walk, times: 1.5}, steps: {behind: off}, terrain: {ford: impassable}}
  jump: {points: {stat: jump}, flies: true, rotation_cost: 0}
attacks:
  cannon: {range: 6, arc: ahead, roll: 2d6, needs: 8, damage: 1d6+1}
types:
  strider: {modes: [walk, run, jump], stats: {walk: 4, jump: 3}, counters: {armour: 12}, attacks: [cannon]}
units:
  - {id: anvil, type: strider, side: West, at: [1, 4], facing: SE}
  - {id: bellows, type: strider, side: West, at: [1, 6], facing: NE}
  - {id: kestrel, type: strider, side: East, at: [13, 3], facing: SW}
  - {id: lark, type: strider, side: East, at: [13, 6], facing: NW}
