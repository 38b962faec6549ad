format: 1
name: Night march
description: Keep to the ground that the scouts have seen.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  shroud: true
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [52, 41], sight_cm: 3}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [104, 31]}
camera: [[44, 31], [70, 50]]
steps:
  - caption: The flag is near, but the ground between is dark. Reach it in this turn, by the way that was scouted.
    rule: game.sight
    seen_by: Allies
    prepare: "@reveal Allies 2 53,43 54,45 56,46 58,46 60,45 61,43 61,41 61,39 61,38"
    goal: {able.at: "61,39 within 1"}
