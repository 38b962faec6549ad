format: 1
name: Attack of Opportunity
description: "Homebrew: turning in front of an enemy gives it a free attack."
scenario:
  map: heath
  rules: animals
  options: {opportunity: true}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [10, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [11, 6], facing: W}
camera: [[7, 4], [13, 8]]
steps:
  - caption: With this option, an enemy's Ahead arc is a dangerous place to turn round in.
    rule: animals.opportunity
    origin: [published, ruling]
    arcs: russet
  - caption: Sorrel turns to flee, and Russet attacks before the first rotation. It may do so once a round.
    rule: animals.opportunity
    origin: ruling
    dice: [4, 3, 2]
    do: sorrel move LLLF
  - caption: Backing needs no rotation, so it draws no attack.
    origin: ruling
    restart: true
    do: sorrel move B
    expect: {rolled: 0}
