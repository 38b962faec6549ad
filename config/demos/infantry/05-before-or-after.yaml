format: 1
name: Shoot before or after
description: One shot in a turn, at either end of the move, and none on a sprint.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [42, 25.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [68, 26]}
camera: [[32, 19], [74, 38]]
steps:
  - caption: A unit that moves fires at its reduced rate, here {able.moving_rof} dice. It may shoot first…
    rule: infantry.fire
    origin: [published, house]
    dice: [3, 2]
    do: [able declare normal, able fire anton]
    shot: [able, anton]
  - caption: …and then move, perhaps out of sight.
    rule: infantry.fire
    origin: published
    do: able move 42,34
    shot: [anton, able]
    expect: {able.seen_by: none}
  - caption: Or it may move first and then shoot, but never part of the way along.
    rule: infantry.fire
    origin: published
    restart: true
    dice: [4, 1, 6]
    do: [able declare normal, "able move 51,25.5", able fire anton]
  - caption: It has one shot in a turn…
    origin: published
    do: able fire anton
    refused: infantry.fire
  - caption: …and none at all if it declared a sprint.
    origin: published
    restart: true
    do: [able declare sprint, able fire anton]
    refused: infantry.fire
