format: 1
name: Broken units
description: Losses can break a unit, which then stays put until it rallies.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [36, 48.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [60, 41]}
camera: [[28, 35], [68, 54]]
steps:
  - caption: A unit that loses figures rolls for morale, and breaks unless it gets {numbers.morale} or more.
    rule: infantry.broken
    origin: house
    prepare: ["@next anton", anton declare hold]
    dice: [6, 4, 1, 2, 1, 2]
    do: anton fire able
    expect: {able.status: broken}
  - caption: A broken unit may not move. All that it can declare is hold.
    origin: [published, ruling]
    prepare: anton end
    do: able declare crawl
    refused: infantry.broken
  - caption: It may shoot at its reduced rate, or try to rally instead, on {numbers.rally} or more.
    rule: infantry.rally
    origin: house
    dice: [5]
    do: [able declare hold, able rally]
    expect: {able.status: active}
  - caption: In its next turn it can move again.
    origin: house
    prepare: able end
    do: [able declare normal, "able move 27,49"]
