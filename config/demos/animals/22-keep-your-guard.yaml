format: 1
name: Keep your guard
description: Get into cover, and be left watching the fox.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [6, 6], facing: S}
    - {id: russet, type: fox, side: Hunters, at: [8, 5], facing: SW}
camera: [[2, 4], [9, 8]]
steps:
  - caption: With {sorrel.budget} MP, get Sorrel into the tall grass and facing north-east, towards the fox.
    origin: [published, ruling]
    goal: {sorrel.at: [5, 6], sorrel.facing: NE}
