format: 1
name: Walls and roads
description: Walls, doors, rivers and roads, which lie between cells and along them.
scenario:
  map: crossing.tmx
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [2, 2], facing: N}
    - {id: burdock, type: rabbit, side: Warren, at: [4, 4], facing: NE}
    - {id: russet, type: fox, side: Hunters, at: [8, 5], facing: NW}
camera: [[0, 0], [8, 5]]
steps:
  - caption: A wall lies between cells, and no step crosses it. A shut door is as good as a wall.
    origin: house
    prepare: "@next sorrel"
    do: sorrel move F
    refused: board.edge
  - caption: Open the door, and the gap is clear. In a game, a click on a door opens or shuts it.
    rule: board.edge
    origin: house
    do: "@obstacle 2 off"
    reach: sorrel
  - caption: A river costs {edges.river.cost} MP to cross, on top of the ground beyond it.
    rule: board.edge
    origin: house
    prepare: ["@place sorrel 5,1 SE", "@next sorrel"]
    do: sorrel move FF
  - caption: That was every point that Sorrel had. One step further is too far.
    origin: house
    undo: 1
    do: sorrel move FFF
    refused: animals.budget
  - caption: A step along a road costs {edges.road.cost} MP, whatever lies there. So the road is a bridge.
    rule: board.road
    origin: house
    prepare: "@next burdock"
    do: burdock move FFFF
    expect: {burdock.at: [8, 2]}
