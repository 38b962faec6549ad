format: 1
name: Free rotation
description: "Homebrew: turning on the spot is free, and so is one rotation of a move."
scenario:
  map: heath
  rules: animals
  options: {free_rotation: true}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [8, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [14, 4], facing: W}
camera: [[4, 2], [14, 9]]
steps:
  - caption: The homebrew options are off unless you switch them on. Free rotation adds a few cells, and many facings.
    rule: animals.free-rotation
    origin: published
    reach: sorrel
    compare: free_rotation
  - caption: Turning on the spot costs nothing, however far round.
    rule: animals.free-rotation
    origin: published
    do: sorrel move RRR
  - caption: A move with steps gets one rotation free, so Sorrel can spend all {sorrel.budget} MP and still turn.
    rule: animals.free-rotation
    origin: published
    restart: true
    do: sorrel move FFFFL
  - caption: Any other rotation is paid for as usual.
    origin: published
    restart: true
    do: sorrel move FFFFLL
    refused: animals.budget
