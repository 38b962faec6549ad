format: 1
name: Zones and reinforcements
description: Where a side sets up, and how a unit joins the game later.
scenario:
  map: meadow
  rules: animals
  deployment:
    - {side: Warren, area: [[8, 4], [9, 6]]}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [9, 5], facing: NE}
    - {id: teasel, type: rabbit, side: Warren, at: [8, 5], facing: NE, arrives: 2}
    - {id: russet, type: fox, side: Hunters, at: [12, 6], facing: NW}
camera: [[7, 3], [15, 7]]
steps:
  - caption: The warren has a deployment zone. Before the game, Sorrel may be set up anywhere in it.
    origin: house
    do: "@deploy sorrel 9,4"
  - caption: No rabbit may be set up outside the zone.
    origin: house
    do: "@deploy sorrel 11,5"
    refused: game.deployment
    marks: [[11, 5]]
  - caption: Teasel is a reinforcement, and enters by the zone as the next round begins.
    rule: game.deployment
    origin: house
    do: [sorrel end, russet end]
    expect: {teasel.status: active}
