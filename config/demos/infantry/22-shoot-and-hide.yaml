format: 1
name: Shoot and hide
description: Cause a casualty, and end where no shot can answer.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [42, 25.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [64, 26]}
camera: [[32, 18], [68, 40]]
steps:
  - caption: The dice are scripted in your favour. Take a figure off Anton Squad, and finish out of its sight.
    origin: [published, house]
    dice: [5, 1, 2, 6]
    goal: {anton.figures: under 5, able.seen_by: none}
