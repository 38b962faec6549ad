format: 1
name: Turns and attacks
description: Who goes first, Bite, Claw, Kick and Dodge, and how the dice decide.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [9, 5], facing: NE}
    - {id: needle, type: stoat, side: Hunters, at: [6, 7], facing: NE}
camera: [[5, 3], [11, 7]]
steps:
  - caption: >-
      The highest SPD Rating acts first. Needle has {needle.spd_rating} and Sorrel {sorrel.spd_rating}, so
      Sorrel must wait.
    origin: published
    do: sorrel move F
    refused: animals.turn
  - caption: A turn is one move and one attack, in either order. Needle closes in.
    rule: animals.turn
    origin: published
    do: needle move FF
    arcs: needle
  - caption: >-
      The attacker adds its AGI Rating to a die, and the target its SPD Rating. A tie hits, and the damage is
      a third die plus STR Rating.
    rule: animals.attack
    origin: published
    dice: [3, 4, 3]
    do: [needle attack sorrel bite, needle end]
    expect: {sorrel.hp: under 10}
  - caption: Bite reaches Directly Ahead and Claw the Ahead arc. Neither can touch a stoat at Sorrel's tail.
    origin: published
    do: sorrel attack needle claw
    refused: animals.attack
    arcs: sorrel
  - caption: Kick reaches the Behind arc. An animal with no HP left is out; Needle has {needle.hp}.
    rule: animals.attack
    origin: published
    dice: [6, 2, 5]
    do: sorrel attack needle kick
  - caption: Or give up the attack to Dodge, for {tactics.dodge.defense} more Defense until the next turn.
    rule: animals.attack
    origin: published
    prepare: "@next sorrel"
    do: sorrel dodge
