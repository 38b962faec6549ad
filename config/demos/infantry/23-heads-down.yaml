format: 1
name: Heads down
description: Find the best saving throw on the table.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [35, 31.5]}
    - {id: amboss, name: Amboss Gun, type: axis_machine_gun_team, side: Axis, at: [58, 17]}
camera: [[26, 15], [62, 40]]
steps:
  - caption: A machine gun is about to open up, and Able Squad saves only on {able.saves_on} or more. Make it as safe as it can be.
    origin: [published, house]
    goal: {able.saves_on: 2}
