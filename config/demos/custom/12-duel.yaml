format: 1
name: Side steps and long bodies
description: "The Wyrm in the Ring: keeping your face to a beast that needs room to turn."
scenario: duel
camera: [[1, 1], [13, 9]]
steps:
  - caption: On guard, Varro may step in any direction. Anything but straight ahead costs more.
    rule: custom.points
    reach: varro
  - caption: A side step keeps his facing.
    rule: custom.points
    do: varro move NE SE
    expect: {varro.facing: E}
  - caption: In a dash, the same steps turn him the way he goes.
    rule: custom.turn
    restart: true
    do: [varro declare dash, varro move E NE NE]
    expect: {varro.facing: NE}
  - caption: The wyrm covers three hexes, and its body swings round behind its head.
    rule: custom.terrain
    do: [varro end, wyrm move W NW]
  - caption: All of it must fit. Here its tail would be in the wall.
    rule: custom.terrain
    restart: true
    prepare: ["@place wyrm 8,8 W", "@next wyrm"]
    do: wyrm move R
    refused: custom.terrain
