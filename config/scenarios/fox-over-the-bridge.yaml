format: 1
name: Fox over the Bridge
description: A fox and a stoat have crossed the brook, and three rabbits turn to hold the warren. The published rules, and the place to start.
map: fox-over-the-bridge-files/meadow.tmx
rules: animals
round_limit: 12
objectives: [[5, 3]]
sides:
  warren: {name: Sandbank Warren}
  hunters: {name: The Hunters}
units:
  - {id: sorrel, type: rabbit, side: warren, at: [6, 4], facing: SE}
  - {id: teasel, type: rabbit, side: warren, at: [5, 2], facing: SE}
  - {id: burdock, type: rabbit, side: warren, at: [5, 5], facing: NE}
  - {id: russet, type: fox, side: hunters, at: [12, 4], facing: SW}
  - {id: needle, type: stoat, side: hunters, at: [14, 9], facing: NW}
