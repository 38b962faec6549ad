format: 1
name: Hedgerow Country
description: >-
  Hold more of the orchard, the yard and the ruin after eight rounds among the hedges.
map: ../../maps/bocage.tmx
rules: infantry
round_limit: 8
objectives: [[58, 11], [58, 39], [60, 68]]
numbers: {cover_cm: 3}
sides:
  allies: {name: Allied Platoon}
  axis: {name: Axis Platoon}
units:
  - {id: able, name: Able Squad, type: rifle_squad, side: allies, at: [13, 16]}
  - {id: baker, name: Baker Squad, type: rifle_squad, side: allies, at: [16, 48]}
  - {id: charlie, name: Charlie Squad, type: rifle_squad, side: allies, at: [12, 61]}
  - {id: hammer, name: Hammer Gun, type: machine_gun_team, side: allies, at: [13, 39]}
  - {id: marlow, name: Lt Marlow, type: officer, side: allies, at: [9, 45]}
  - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: axis, at: [107, 64]}
  - {id: berta, name: Berta Squad, type: axis_rifle_squad, side: axis, at: [104, 31]}
  - {id: dora, name: Dora Squad, type: axis_rifle_squad, side: axis, at: [107, 18]}
  - {id: amboss, name: Amboss Gun, type: axis_machine_gun_team, side: axis, at: [106, 41]}
  - {id: falk, name: Lt Falk, type: axis_officer, side: axis, at: [110, 35]}
