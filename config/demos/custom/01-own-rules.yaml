format: 1
name: Rules of your own
description: A game that is written wholly in YAML, and what its knobs do.
scenario:
  map: ../../kits/hex/map.tmx
  rules: custom
  game: {order: side}
  objectives: []
  modes:
    walk: {points: 5, steps: {ahead: {}, behind: {}}, climb: {up: 1}, zones: {between: false}}
    run: {extends: walk, points: 7, steps: {behind: off}, min_steps: 2}
    drive: {points: 4, climb: {most: 0}}
  attacks:
    bite: {arc: ahead, roll: 2d6, needs: 6, damage: 1d6}
  types:
    beast: {token: badger, modes: [walk, run], counters: {health: 12}, attacks: [bite], zone: true}
    machine: {token: tractor, modes: [drive], faces: false}
  units:
    - {id: brock, type: beast, side: Farm, at: [10, 4], facing: N}
    - {id: tractor, type: machine, side: Farm, at: [9, 3]}
    - {id: russet, type: beast, token: fox, side: Wild, at: [11, 4], facing: NW}
camera: [[6, 0], [14, 7]]
steps:
  - caption: A mode gives a unit its points. Here Brock has {brock.budget}, and the lit cells are what they buy.
    rule: custom.points
    reach: brock
  - caption: Each step pays for its terrain, and in this mode for each level that it climbs.
    rule: custom.points
    do: brock move N N
  - caption: A unit may move again with what is left. A rotation has its own price.
    rule: custom.rotate
    do: brock move R
  - caption: The mode lists the directions of its steps. This one goes only straight ahead or straight back.
    rule: custom.step
    restart: true
    do: brock move NE
    refused: custom.step
  - caption: Russet controls the cells round it, and this mode may not slip from one of those to the next.
    rule: custom.zone
    do: brock move S
    refused: custom.zone
  - caption: No step enters an enemy's cell.
    rule: custom.occupied
    do: brock move R R SE
    refused: custom.occupied
  - caption: Before it moves, a unit may declare another of its modes.
    rule: custom.turn
    do: brock declare run
    reach: brock
  - caption: A mode may ask for a least number of steps, so a runner cannot stop short.
    rule: custom.distance
    do: brock move N
    refused: custom.distance
  - caption: The tractor has no facing, and steps any way it likes, but never onto impassable ground.
    rule: custom.terrain
    do: tractor move NW
    refused: custom.terrain
  - caption: Its mode takes no slopes at all.
    rule: custom.climb
    do: tractor move N
    refused: custom.climb
  - caption: An attack needs its target in range, in sight and in its arc. Damage comes off the first counter.
    rule: custom.attack
    restart: true
    dice: [4, 4, 3]
    do: [brock move R, brock attack russet bite]
  - caption: For a rule that no knob covers, roll any dice into the log, and change a counter yourself.
    rule: game.roll
    do: "@roll 2d6"
