format: 1
rules: infantry

# Scenarios rely on these numbers, so they never change: override them in the scenario.
types:
  rifle_squad:
    description: Five Allied riflemen, enough to take ground and keep it.
    token: allied_rifleman
    crew_token: allied_rifleman
    base_cm: 4
    figures: 5
    rof: 3
    moving_rof: 2
    range_cm: 40
  machine_gun_team:
    description: An Allied gun and its crew, deadly at long range while it stays put.
    token: allied_gunner
    crew_token: allied_rifleman
    base_cm: 3.5
    figures: 3
    rof: 5
    moving_rof: 1
    range_cm: 60
  officer:
    description: An Allied officer and a runner, whose small base slips through narrow gaps.
    token: allied_officer
    crew_token: allied_rifleman
    base_cm: 3
    figures: 2
    rof: 2
    moving_rof: 2
    range_cm: 20

  axis_rifle_squad:
    extends: rifle_squad
    description: Five Axis riflemen, enough to take ground and keep it.
    token: axis_rifleman
    crew_token: axis_rifleman
  axis_machine_gun_team:
    extends: machine_gun_team
    description: An Axis gun and its crew, deadly at long range while it stays put.
    token: axis_gunner
    crew_token: axis_rifleman
  axis_officer:
    extends: officer
    description: An Axis officer and a runner, whose small base slips through narrow gaps.
    token: axis_officer
    crew_token: axis_rifleman
