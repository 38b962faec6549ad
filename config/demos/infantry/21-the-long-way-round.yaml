format: 1
name: The long way round
description: Get past a hedge without trusting to a die.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [36, 39.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [60, 41]}
camera: [[24, 33], [62, 54]]
steps:
  - caption: Bring Able Squad to the flag on the road, and roll no dice on the way.
    origin: published
    goal: {able.at: "38,48.5 within 1.5", rolled: 0}
