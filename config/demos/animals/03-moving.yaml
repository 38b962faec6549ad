format: 1
name: Moving and rotating
description: Movement Points, and why a move in combat is a straight line.
scenario:
  map: heath
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [8, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [14, 5], facing: W}
camera: [[5, 3], [15, 8]]
steps:
  - caption: >-
      In combat an animal has its SPD Rating plus {profiles.animal.combat.points.base} Movement Points (MP)
      each turn. Sorrel has {sorrel.budget}, and each lit cell shows its cost.
    rule: animals.budget
    origin: published
    reach: sorrel
  - caption: A step onto ordinary ground costs {terrain.grass.cost} MP, and goes only to the cell Directly Ahead.
    rule: animals.budget
    origin: published
    do: sorrel move FFFF
  - caption: One step more is too far, and points cannot be saved from turn to turn.
    origin: [published, ruling]
    restart: true
    do: sorrel move FFFFF
    refused: animals.budget
  - caption: >-
      Each rotation costs {profiles.animal.combat.rotation_cost} MP. Rotate before the steps, after them,
      or both…
    rule: animals.rotate
    origin: [published, ruling]
    do: sorrel move LFFR
  - caption: …but never between two steps. In combat, a move is one straight line.
    origin: published
    restart: true
    do: sorrel move FFLF
    refused: animals.rotate
  - caption: Now you try. Click the flagged cell, then the wedge that points at Russet.
    origin: published
    prepare: "@place russet 12,6 W"
    goal: {sorrel.at: [11, 6], sorrel.faces: russet}
