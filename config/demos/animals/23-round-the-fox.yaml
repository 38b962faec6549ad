format: 1
name: Round the fox
description: Get behind an enemy that blocks the way, with Pivot on.
scenario:
  map: heath
  rules: animals
  options: {pivot: true, free_rotation: true}
  units:
    - {id: gorse, type: jackrabbit, side: Warren, at: [10, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [11, 6], facing: W}
camera: [[7, 4], [14, 8]]
steps:
  - caption: Pivot and Free rotation are on. Put Gorse in Russet's Behind arc, with the fox Directly Ahead.
    origin: published
    goal: {russet.behind: gorse, gorse.faces: russet}
    arcs: russet
