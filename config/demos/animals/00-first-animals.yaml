format: 1
name: Your first rabbit
description: Walk, turn, bite and back away, and then run for a burrow. You make the moves, and a hint is always at hand.
scenario:
  map: heath
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, role: fugitive, at: [8, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [13, 4], facing: W}
camera: [[6, 4], [13, 8]]
steps:
  - caption: >-
      Every hex is one metre across. Sorrel faces the way that the point on its rim shows. Walk it ahead: click
      the flag, and click it again.
    rule: animals.budget
    origin: published
    goal: {sorrel.at: [11, 6]}
    solved: >-
      Each step cost {terrain.grass.cost} Movement Point (MP). In combat an animal has its SPD Rating +
      {profiles.animal.combat.points.base} of them a turn. Sorrel's rating is {sorrel.spd_rating}, so it has
      {sorrel.budget}.
  - caption: >-
      An animal steps only straight ahead, so to go elsewhere it rotates first, for
      {profiles.animal.combat.rotation_cost} MP a hex side. The number in each lit hex is its whole price. Go to
      the flag.
    rule: animals.rotate
    origin: published
    goal: {sorrel.at: [9, 4]}
    solved: That was one rotation and two steps. Point at any lit hex, and its tip adds up the price.
  - caption: >-
      It may rotate after its steps instead. Click the flag once, and then the wedge that points at Russet. Each
      wedge shows the MP that would be left.
    rule: animals.rotate
    origin: published
    prepare: "@place russet 12,4 SW"
    goal: {sorrel.at: [11, 6], sorrel.facing: NE}
    solved: Sorrel now faces the fox. Facing matters, because it decides whom an animal can attack.
  - caption: It may never rotate between two steps. That is why the lit hexes form a star, with gaps in between.
    origin: published
    restart: true
    do: sorrel move FFLF
    refused: animals.rotate
    reach: sorrel
  - caption: >-
      Rough ground costs more, and marsh takes {terrain.marsh.cost} MP. Sorrel has only {sorrel.budget}, but an
      animal may always take one step ahead. Step into the marsh, at a star.
    rule: animals.first-step
    origin: [published, house]
    camera: [[4, 9], [11, 13]]
    prepare: "@place sorrel 7,11 E"
    goal: {sorrel.terrain: marsh}
    solved: The guaranteed step is the published rule, and the price of each terrain is ours. Nothing enters water.
  - caption: >-
      A turn is one move and one attack. Bite reaches only the hex Directly Ahead. Walk up to Russet, press Bite,
      and click the fox.
    rule: animals.attack
    origin: published
    camera: [[6, 4], [13, 8]]
    restart: true
    prepare: "@place russet 11,6 W"
    dice: [5, 2, 4]
    goal: {russet.hp: under 18}
    solved: >-
      A die + Sorrel's AGI Rating was at least a die + Russet's SPD Rating, so it hit. The damage is a third die
      + STR Rating.
  - caption: >-
      Sorrel can retreat and still face the fox. Back away: click the flag once, and then the
      wedge with the arrow, on Russet's side.
    rule: animals.back
    origin: [published, ruling]
    prepare: "@place sorrel 10,6 E"
    goal: {sorrel.at: [9, 6], sorrel.facing: E}
    solved: >-
      Backing is one step to the rear, and ends the turn. The published rules give it no price, and we rule it
      free on ordinary ground.
  - caption: Russet has crept up behind. Claw covers the three hexes Ahead, and Kick the three Behind. Kick it.
    rule: animals.attack
    origin: published
    prepare: "@place russet 9,6 E"
    dice: [6, 3, 5]
    goal: {russet.hp: under 18}
    solved: The attack may come before the move, so Sorrel could still hop away. An animal with no HP left is out.
  - caption: >-
      Out of combat, points are Movement Allowance (MA). Normal speed is a rabbit's {sorrel.base_move} + its SPD
      Base Bonus of {sorrel.spd_bonus} = {sorrel.allowance.normal}. Stealth is half, rounded down:
      {sorrel.allowance.stealth}. Running is normal + {profiles.animal.speeds.running.add} =
      {sorrel.allowance.running}.
    rule: animals.allowance
    origin: [published, ruling]
    restart: true
    prepare: "@phase exploration"
    speeds: sorrel
  - caption: >-
      Out of combat a move may bend anywhere. The flag is too far for normal speed, so choose Running in the
      panel, and then go there.
    rule: animals.allowance
    origin: [published, ruling]
    goal: {sorrel.at: [11, 5]}
    solved: Running has its price. An animal may not run in two turns in a row.
  - caption: >-
      A pursuit! Sorrel ran last turn and is winded, so it has {sorrel.allowance.normal} MA at most. Get it into
      the burrow, where no pursuer may follow.
    rule: animals.pursuit
    origin: [published, ruling]
    camera: [[9, 3], [17, 8]]
    restart: true
    prepare:
      - "@phase pursuit"
      - "@place sorrel 11,6 E"
      - "@place russet 10,6 E"
      - sorrel declare running
      - sorrel move FFF
      - sorrel end
      - russet end
    goal: {sorrel.status: escaped}
    marks: [[15, 4]]
    solved: A fugitive that ends its move in a refuge has escaped. Fugitives act first in each round.
  - caption: Now be the fox, and suppose that Sorrel had dawdled. Pick a speed that is enough, and stop in its hex.
    rule: animals.pursuit
    origin: published
    prepare: [sorrel move LF, sorrel end]
    goal: {sorrel.status: caught}
    solved: >-
      Caught! That is enough to play. The chapters give the finer points and the homebrew options, and in a game
      every refusal has a Why? button.
