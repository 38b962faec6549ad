format: 1
name: Heads down
description: Find the best saving throw on the table.
scenario:
  map: bocage
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: allies, at: [35, 31.5]}
    - {id: amboss, name: Amboss Gun, type: axis_machine_gun_team, side: axis, at: [58, 17]}
camera: [[26, 15], [62, 40]]
steps:
  - caption: A machine gun is about to open up, and Able Squad saves only on {able.saves_on} or more. Do as well as it can.
    goal: {able.saves_on: 2}
