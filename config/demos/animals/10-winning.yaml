format: 1
name: Winning
description: The last side standing, or the most objectives when time runs out.
scenario:
  map: meadow
  rules: animals
  round_limit: 1
  objectives: [[7, 4]]
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [9, 6], facing: NW}
    - {id: russet, type: fox, side: Hunters, at: [10, 6], facing: SW, wounds: 15}
camera: [[5, 2], [12, 7]]
steps:
  - caption: A scenario may set objectives and a last round. A side holds a flag if only it has a unit on or beside it.
    rule: game.end
    origin: house
    do: sorrel move FF
  - caption: When the last round ends, the side that holds the most has won.
    rule: game.end
    origin: house
    do: [sorrel end, russet end]
    expect: {winner: Warren}
  - caption: Putting the last enemy out wins at once, in any game.
    rule: game.end
    origin: house
    restart: true
    dice: [5, 2, 4]
    do: sorrel attack russet kick
    expect: {russet.status: out, winner: Warren}
  - caption: After that, nobody acts.
    origin: house
    do: sorrel move F
    refused: game.end
