# The numbers of the animal rules. A scenario, or a file under its `types:`, may add to or override them.
format: 1
rules: animals

# How units move. `movement: NAME` picks a profile, in a scenario or in a unit type.
profiles:
  animal:
    description: The published rules.
    combat:
      points: {base: 2, stats: [spd_rating]}
      rotation_cost: 1
      rotations: ends            # start | ends | anywhere
      first_step: true           # the first step ahead is allowed whatever it costs
      backing: true
      backing_cost: -1           # added to the terrain's cost
      pivot: 2                   # this and `run` wait for their options
      run: {after: 2, steps: 2, attack: 2, defense: -2}
    travel:                      # pursuit and exploration
      points: {base: 0, stats: [base_move, spd_bonus]}
      rotation_cost: 1
      rotations: anywhere
      first_step: true
      backing: false
    speeds:
      normal: {}
      stealth: {divide: 2}
      running: {add: 2, winds: true}

  vehicle:
    description: Steers as it goes, pays to reverse, and never tires.
    combat:
      points: {base: 0, stats: [base_move]}
      rotation_cost: 1
      rotations: anywhere
      backing: true
      backing_cost: 1
    travel:
      points: {base: 0, stats: [base_move]}
      rotation_cost: 1
      rotations: anywhere
      backing: true
      backing_cost: 1
    speeds:
      normal: {}
      low_gear: {divide: 2}
      high_gear: {add: 1}

# `arc` is directly_ahead, ahead, directly_behind, behind or around. `attack`, `damage` and `defense` are modifiers.
tactics:
  bite: {arc: directly_ahead, description: Reaches the cell Directly Ahead.}
  claw: {arc: ahead, description: Reaches the three cells Ahead.}
  kick: {arc: behind, description: Reaches the three cells Behind.}
  dodge: {defense: 2, description: Gives up the attack to be harder to hit.}
  ram: {arc: directly_ahead, attack: -1, damage: 2, description: Easy to see coming and hard to survive.}
