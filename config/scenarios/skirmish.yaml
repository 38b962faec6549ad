format: 1
name: Fox over the Bridge
description: >-
  Three rabbits hold the warren against a fox and a stoat. The published rules: start here.
map: ../../maps/meadow.tmx
rules: animals
round_limit: 12
objectives: [[5, 3]]
sides:
  warren: {name: Sandbank Warren}
  hunters: {name: The Hunters}
units:
  - {id: sorrel, name: Sorrel, type: rabbit, side: warren, at: [6, 4], facing: SE}
  - {id: teasel, name: Teasel, type: rabbit, side: warren, at: [5, 2], facing: SE}
  - {id: burdock, name: Burdock, type: rabbit, side: warren, at: [5, 5], facing: NE}
  - {id: russet, name: Russet, type: fox, side: hunters, at: [12, 4], facing: SW}
  - {id: needle, name: Needle, type: stoat, side: hunters, at: [14, 9], facing: NW, spd_rating: 2}
