format: 1
name: Wire round the Farm
description: >-
  Hold more of the gun pit, the yard and the orchard after nine rounds. Mind the wire.
map: ../../maps/farm.tmx
rules: infantry
round_limit: 9
objectives: [[60, 10], [58, 39], [58, 69]]
numbers: {cover_cm: 3}
sides:
  allies: {name: Allied Patrol}
  axis: {name: Axis Patrol}
units:
  - {id: easy, name: Easy Squad, type: rifle_squad, side: allies, at: [21, 18], figures: 6}
  - {id: george, name: George Squad, type: rifle_squad, side: allies, at: [20, 62], figures: 6}
  - {id: thresher, name: Thresher Gun, type: machine_gun_team, side: allies, at: [19, 46], figures: 4}
  - {id: quill, name: Lt Quill, type: officer, side: allies, at: [16, 36], figures: 3}
  - {id: emil, name: Emil Squad, type: axis_rifle_squad, side: axis, at: [102, 62]}
  - {id: gustav, name: Gustav Squad, type: axis_rifle_squad, side: axis, at: [102, 17]}
  - {id: sichel, name: Sichel Gun, type: axis_machine_gun_team, side: axis, at: [101, 33]}
  - {id: roth, name: Lt Roth, type: axis_officer, side: axis, at: [104, 44]}
