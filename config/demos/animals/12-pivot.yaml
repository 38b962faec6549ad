format: 1
name: Pivot
description: "Homebrew: one bend in the middle of a move."
scenario:
  map: heath
  rules: animals
  options: {pivot: true}
  units:
    - {id: gorse, type: jackrabbit, side: Warren, at: [8, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [14, 4], facing: W}
camera: [[4, 2], [14, 9]]
steps:
  - caption: Without Pivot, an animal reaches only what lies along a straight line. Pivot fills the gaps between.
    rule: animals.pivot
    origin: published
    reach: gorse
    compare: pivot
  - caption: >-
      Once in a move it may turn between two steps, by up to {profiles.animal.combat.pivot} rotations at the
      usual cost.
    rule: animals.pivot
    origin: published
    do: gorse move FFRF
  - caption: A second bend is one too many.
    origin: published
    restart: true
    do: gorse move FRFLF
    refused: animals.pivot
