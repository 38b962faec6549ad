format: 1
name: Passing and stopping
description: Friends let you by, small enemies do not, and large animals share a cell.
scenario:
  map: heath
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [8, 6], facing: E}
    - {id: teasel, type: rabbit, side: Warren, at: [9, 6], facing: NE}
    - {id: russet, type: fox, side: Hunters, at: [11, 6], facing: W}
    - {id: barrow, type: badger, side: Hunters, at: [8, 5], facing: SW}
camera: [[6, 4], [13, 7]]
steps:
  - caption: An animal may pass through a friend's cell…
    rule: animals.occupied
    origin: published
    do: sorrel move FF
  - caption: …but it may not stop there.
    origin: published
    restart: true
    do: sorrel move F
    refused: animals.occupied
  - caption: A small enemy such as Russet cannot even be passed.
    origin: published
    do: sorrel move FFFF
    refused: animals.occupied
  - caption: A large animal, friend or foe, leaves room underneath. Sorrel may pass Barrow, or stop in its cell.
    rule: animals.occupied
    origin: published
    do: sorrel move LF
    expect: {barrow.large: yes, sorrel.at: [8, 5]}
