format: 1
name: The Silent Farm
description: >-
  Three defenders lie hidden until they fire. Hold more objectives after eight rounds.
map: ../../maps/farm.tmx
rules: infantry
round_limit: 8
fog: true
objectives: [[60, 10], [58, 39], [58, 69]]
numbers: {cover_cm: 3}
sides:
  allies: {name: Allied Platoon}
  axis: {name: Axis Outpost}
units:
  - {id: easy, name: Easy Squad, type: rifle_squad, side: allies, at: [12, 18]}
  - {id: george, name: George Squad, type: rifle_squad, side: allies, at: [12, 62]}
  - {id: item, name: Item Squad, type: rifle_squad, side: allies, at: [9, 50]}
  - {id: thresher, name: Thresher Gun, type: machine_gun_team, side: allies, at: [14, 44]}
  - {id: quill, name: Lt Quill, type: officer, side: allies, at: [10, 36]}
  - {id: sichel, name: Sichel Gun, type: axis_machine_gun_team, side: axis, at: [60, 10], hidden: true}
  - {id: gustav, name: Gustav Squad, type: axis_rifle_squad, side: axis, at: [48, 37], hidden: true}
  - {id: emil, name: Emil Squad, type: axis_rifle_squad, side: axis, at: [56, 69], hidden: true}
