format: 1
name: Backing
description: One step to the rear, which ends the turn; and our rulings on its price.
scenario:
  map: heath
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [10, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [11, 6], facing: W}
camera: [[6, 4], [13, 8]]
steps:
  - caption: Backing is one step into the cell Directly Behind. Sorrel keeps its face to the fox.
    rule: animals.back
    origin: published
    do: sorrel move B
    expect: {sorrel.facing: E}
  - caption: It ends the turn at once, so attack first if you mean to.
    rule: animals.back
    origin: published
    do: sorrel dodge
    refused: animals.turn
  - caption: Nothing may follow it, not even a second step back.
    origin: ruling
    restart: true
    do: sorrel move BB
    refused: animals.back
  - caption: On ordinary ground it is free. Sorrel spends all {sorrel.budget} MP on turning, and can still back.
    rule: animals.back
    origin: ruling
    do: sorrel move RRRRB
  - caption: Paid Backing is our other ruling, as an option. It costs what a step ahead does, and that move is too dear.
    origin: ruling
    restart: true
    options: {paid_backing: true}
    do: sorrel move RRRRB
    refused: animals.back
