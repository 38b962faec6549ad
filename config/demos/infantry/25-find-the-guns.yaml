format: 1
name: Find the guns
description: Search two hiding places with one move.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [46, 46]}
    - {id: amboss, name: Amboss Gun, type: axis_machine_gun_team, side: Axis, at: [66, 36], hidden: true}
    - {id: sichel, name: Sichel Gun, type: axis_machine_gun_team, side: Axis, at: [58, 44], hidden: true}
camera: [[38, 28], [72, 52]]
steps:
  - caption: A gun is hidden at each ring. Find both with one move, and do not walk into either.
    rule: game.sight
    seen_by: Allies
    marks: [[58, 44], [66, 36]]
    goal: {amboss.hidden: no, sichel.hidden: no}
    solution: [able declare sprint, "able move 54,40 61,38.5"]
