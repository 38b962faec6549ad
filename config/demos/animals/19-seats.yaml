format: 1
name: Playing from a seat
description: What each player may do when a game is played over a network.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: vetch, type: rabbit, side: Strays, at: [8, 7], facing: NW}
    - {id: russet, type: fox, side: Hunters, at: [10, 8], facing: SW}
camera: [[4, 4], [13, 11]]
steps:
  - caption: Over a network each player has a seat. From the Strays' seat you act for Vetch, just as at one screen.
    rule: game.seat
    seat: Strays
    prepare: "@next vetch"
    do: [vetch move F, vetch end]
  - caption: It is Russet's turn, but she is not yours to command. Only her own seat, or the referee, can move her.
    rule: game.seat
    seat: Strays
    do: russet move F
    refused: game.seat
  - caption: From the Hunters' seat, the same move is accepted.
    rule: game.seat
    seat: Hunters
    do: russet move F
  - caption: Any player can roll dice for all to see. Every other ruling is the referee's.
    rule: game.seat
    seat: Strays
    do: "@roll 2d6"
