format: 1
name: Moves and saving throws
description: The same shot, against a unit that walked, sprinted or crawled.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [22, 49]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [59, 41]}
camera: [[16, 34], [66, 54]]
steps:
  - caption: After a normal move in the open, Able Squad saves on {able.saves_on} or more, and here it makes the roll.
    rule: infantry.save
    origin: house
    prepare: [able declare normal, "able move 31,48.5", able end, anton declare hold]
    dice: [5, 1, 2, 5]
    do: anton fire able
    expect: {able.figures: 5}
  - caption: Had it sprinted, the die would count {able.save_modifier}. The same roll now costs a figure.
    rule: infantry.save
    origin: [published, ruling]
    restart: true
    prepare: [able declare sprint, "able move 40,48.5", able end, anton declare hold]
    dice: [5, 1, 2, 5, 4]
    do: anton fire able
    expect: {able.figures: 4}
  - caption: >-
      A crawl adds {able.save_modifier}, so even a {able.saves_on} saves. The modifier lasts until the unit
      next declares.
    rule: infantry.save
    origin: [published, ruling]
    restart: true
    prepare: [able declare crawl, "able move 26.5,48.5", able end, anton declare hold]
    dice: [5, 1, 2, 4]
    do: anton fire able
    expect: {able.figures: 5}
