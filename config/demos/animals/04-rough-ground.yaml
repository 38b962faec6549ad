format: 1
name: Rough ground
description: Terrain costs, impassable ground and the guaranteed step.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [6, 6], facing: SW}
    - {id: burdock, type: rabbit, side: Warren, at: [9, 10], facing: SE}
    - {id: russet, type: fox, side: Hunters, at: [13, 7], facing: SE}
camera: [[3, 4], [9, 9]]
steps:
  - caption: Rough ground costs more to enter. Tall grass takes {terrain.tall_grass.cost} MP a cell.
    rule: animals.terrain
    origin: [published, house]
    reach: sorrel
  - caption: So two cells of it use up all of Sorrel's {sorrel.budget} MP.
    origin: house
    do: sorrel move FF
    expect: {sorrel.terrain: tall grass}
  - caption: Water, rocks, hedges and walls cannot be entered at any price.
    origin: house
    camera: [[8, 7], [15, 11]]
    prepare: ["@remove sorrel", "@next russet"]
    do: russet move F
    refused: animals.terrain
  - caption: >-
      Marsh costs {terrain.marsh.cost} MP, and Burdock has only {burdock.budget}. But an animal may always
      take one step ahead: the star marks it.
    rule: animals.first-step
    origin: [published, house]
    prepare: "@next burdock"
    reach: burdock
  - caption: This guaranteed step takes every point that it has left.
    rule: animals.first-step
    origin: ruling
    do: burdock move F
    expect: {burdock.terrain: marsh}
  - caption: Only the first step of a move is guaranteed. From one cell further back, the marsh is out of reach.
    origin: ruling
    undo: 1
    prepare: "@place burdock 8,10 SE"
    do: burdock move FF
    refused: animals.budget
