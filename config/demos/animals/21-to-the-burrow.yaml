format: 1
name: To the burrow
description: End in the burrow, facing the fox.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: gorse, type: jackrabbit, side: Warren, at: [6, 3], facing: NW}
    - {id: russet, type: fox, side: Hunters, at: [4, 3], facing: SE}
camera: [[2, 1], [8, 5]]
steps:
  - caption: Get Gorse into a burrow, facing Russet. It has {gorse.budget} MP, and there is more than one way.
    origin: published
    goal: {gorse.terrain: burrow, gorse.faces: russet}
