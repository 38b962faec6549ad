format: 1
name: The three speeds
description: Stealth, normal and running out of combat, and no running twice.
scenario:
  map: heath
  rules: animals
  phase: exploration
  units:
    - {id: vetch, type: rabbit, side: Warren, at: [7, 6], facing: E}
camera: [[3, 2], [15, 9]]
steps:
  - caption: >-
      Out of combat an animal picks a speed, and gets Movement Allowance (MA). At normal speed that is a rabbit's
      {vetch.base_move} + its SPD Base Bonus, which is not its SPD Rating: {vetch.allowance.normal} for Vetch.
    rule: animals.allowance
    origin: published
    speeds: vetch
  - caption: >-
      Stealth is half of normal, rounded down: {vetch.allowance.stealth}. Running is normal +
      {profiles.animal.speeds.running.add}: {vetch.allowance.running}.
    rule: animals.allowance
    origin: [published, ruling]
    reach: vetch
    mode: running
  - caption: Steps and rotations cost what they do in combat, but now the move may bend anywhere.
    rule: animals.allowance
    origin: ruling
    do: [vetch declare running, vetch move FFLFR]
  - caption: Running leaves it winded. It cannot run in two turns in a row.
    origin: published
    prepare: vetch end
    do: vetch declare running
    refused: animals.winded
    speeds: vetch
  - caption: After one slower turn, it may run again.
    rule: animals.winded
    origin: published
    do: [vetch move FF, vetch end]
    speeds: vetch
    expect: {vetch.winded: no}
  - caption: Backing, attacks and the homebrew options belong to combat alone.
    origin: ruling
    do: vetch move B
    refused: animals.allowance
