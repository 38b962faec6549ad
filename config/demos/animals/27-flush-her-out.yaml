format: 1
name: Flush her out
description: Find a hidden fox, wherever in the grass she lies.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [8, 7], facing: N}
    - {id: russet, type: fox, side: Hunters, at: [5, 7], facing: NE, hidden: true}
camera: [[2, 4], [10, 10]]
steps:
  - caption: A fox is hidden in one of the two ringed cells. One move is sure to find her.
    rule: game.sight
    seen_by: Warren
    prepare: "@next sorrel"
    marks: [[5, 6], [5, 7]]
    goal: {russet.hidden: no}
