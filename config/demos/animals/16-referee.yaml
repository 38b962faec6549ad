format: 1
name: The referee and undo
description: Overruling any game, and why an undo cannot change the dice.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [9, 5], facing: NE}
    - {id: russet, type: fox, side: Hunters, at: [12, 6], facing: NW}
camera: [[7, 3], [15, 7]]
steps:
  - caption: In any game the referee's hand can place, add, remove or edit a unit. The log shows each ruling.
    rule: game.referee
    origin: house
    do: "@place russet 10,5 SW"
    arrows: [[[12, 6], [10, 5]]]
  - caption: Not even the referee can put a fox in the brook.
    origin: house
    do: "@place russet 14,5"
    refused: game.referee
    marks: [[14, 5]]
  - caption: Sorrel bites, with dice that nobody has scripted.
    origin: house
    do: sorrel attack russet bite
  - caption: Undo it and bite again, and the same dice fall. The log notes that the players had seen them.
    rule: game.undo
    origin: house
    undo: 1
    do: sorrel attack russet bite
