format: 1
name: Your first walker
description: Walk, run and jump a war machine in a game that is written wholly in YAML. You make the moves.
scenario: walkers
camera: [[0, 3], [10, 9]]
steps:
  - caption: >-
      This whole game is one file that you can copy and change. Its machines walk, run or jump. Take Bellows to
      the road: click the green flag, and click it again.
    rule: custom.points
    prepare:
      - "@remove tongs"
      - "@remove anvil"
      - "@remove kestrel"
      - "@remove pipit"
      - "@place bellows 3,7 NE"
    goal: {bellows.at: [6, 6]}
    solved: Walking gives Bellows {bellows.allowance.walk} points a turn, and the number in each lit hex is its price.
  - caption: >-
      A rotation costs a point too, anywhere in the move. Click the flag once, and then the wedge that points
      south-east. Each wedge shows the points that would be left.
    rule: custom.rotate
    goal: {bellows.at: [5, 6], bellows.facing: SE}
    solved: Points that are left may pay for another move in the same turn. They are lost when the turn ends.
  - caption: >-
      In this game each level of a hill costs one more point, up or down. Point at the flag to see the price in
      parts, and then climb to it.
    rule: custom.climb
    camera: [[0, 5], [9, 11]]
    prepare: "@place bellows 5,7 S"
    goal: {bellows.at: [5, 9]}
    solved: Two steps and two levels took every point. From high ground a walker sees over what is lower.
  - caption: >-
      Each way of moving is a mode, with its own points. Bellows walks with {bellows.allowance.walk}, runs with
      {bellows.allowance.run} and jumps with {bellows.allowance.jump}. The lit hexes are where it can run.
    rule: custom.turn
    camera: [[0, 3], [10, 9]]
    prepare: "@place bellows 3,7 NE"
    reach: bellows
    mode: run
  - caption: A unit chooses its mode before it moves. The green flag is too far to walk, so press Run in the panel, and go there.
    rule: custom.turn
    goal: {bellows.at: [8, 5]}
    solved: A run goes half as far again. In return, a runner may not step backwards or enter water.
  - caption: Each mode may have its own view of the ground. This game closes the fords to a runner.
    rule: custom.terrain
    camera: [[5, 3], [14, 9]]
    prepare: ["@place bellows 8,6 SE", bellows declare run]
    do: bellows move SE
    refused: custom.terrain
  - caption: A walker can wade. Press Walk, and step into the ford.
    rule: custom.terrain
    goal: {bellows.terrain: ford}
    solved: The other flags, on the fords, are this game's objectives. The side that holds the most at the end wins.
  - caption: No walker enters deep water, but a jump passes over everything. Press Jump, and cross the river to the green flag.
    rule: custom.terrain
    prepare: ["@place bellows 8,7 SE", bellows declare walk]
    goal: {bellows.at: [11, 7]}
    solved: A jump pays one point a hex, whatever is below, and lands facing any way.
  - caption: >-
      Crag is close. A walker may step straight back, and keep its guns on the enemy. Back away to the green flag.
    rule: custom.step
    prepare: ["@place bellows 12,6 SE", "@place crag 14,7 NW"]
    camera: [[8, 3], [17, 9]]
    goal: {bellows.at: [11, 5], bellows.facing: SE}
    solved: Each mode lists the directions of its steps. Another game could allow side steps, or no facing at all.
  - caption: An attack needs its target in range, in sight and in its arc. Press Cannon, and click Crag.
    rule: custom.attack
    dice: [4, 5, 3]
    goal: {crag.armour: under 24}
    solved: >-
      Two dice came to {attacks.cannon.needs} or more, so it hit. Damage comes off the target's first counter,
      which this game calls armour.
  - caption: >-
      Now a whole turn. Crag is behind you, and the cannon fires only ahead. Turn round or move, and then hit
      Crag with any attack.
    rule: custom.attack
    prepare: ["@place bellows 11,5 NW", "@place crag 15,7 NW"]
    dice: [5, 5, 4]
    goal: {crag.armour: under 24}
    solved: A turn's move and its attack may come in either order.
  - caption: The sides take turns, one unit at a time. Press End turn to hand over.
    rule: custom.turn
    goal: {to_act: crag}
    solved: >-
      That is enough to play. Every price, mode and attack here is a line in the game's file, and the chapters
      show what else such a file can say.
