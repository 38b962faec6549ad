format: 1
name: Roads, rivers and zones
description: "Two Bridges by Nightfall: why everybody fights for the bridges."
scenario: front
camera: [[1, 0], [15, 8]]
steps:
  - caption: A road costs half a point a hex. Off it, wheels pay {modes.wheeled.terrain.grass}, so the lorries' reach is long and thin.
    rule: board.road
    reach: w3
  - caption: Tracks cannot cross the river.
    rule: board.edge
    prepare: "@place w1 10,1"
    do: w1 move SE
    refused: board.edge
  - caption: The bridge takes them over. Next to an enemy is its zone of control, where a unit must stop.
    rule: custom.zone
    do: w1 move S S NE SE
    expect: {w1.in_zone: true}
  - caption: No step goes on from there in this turn.
    rule: custom.step
    do: w1 move SE
    refused: custom.step
  - caption: The whole side moves before the enemy does, in any order. Two units may share a hex.
    rule: custom.occupied
    prepare: "@place w3 9,2"
    do: w3 move SE NE SE
