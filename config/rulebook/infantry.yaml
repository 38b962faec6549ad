rules:
  infantry.declare:
    title: Declaring a move
    statements:
      - origin: published
        text: >-
          A unit says how it will move. A normal move goes up to 10 cm and a crawl up to 5 cm, and both cut
          its rate of fire. A sprint goes up to 20 cm.
      - origin: ruling
        text: The declaration opens the activation, and cannot be taken back.
      - origin: ruling
        text: A fourth choice, hold, gives up the move and keeps the full rate of fire.
      - origin: house
        text: >-
          A type may list the modes that it can declare, and has them all if it lists none. A broken unit may
          hold whatever its type lists.
  infantry.distance:
    title: Distance
    statements:
      - origin: published
        text: >-
          A unit gets one move a turn. It may bend as often as it likes and stop short, and all ground is
          equally quick.
      - origin: ruling
        text: >-
          The tape follows the centre of the base, in centimetres. Going over by 0.01 cm or less is forgiven.
      - origin: house
        text: Each unit stands on a single round base, which faces no way in particular.
  infantry.fire:
    title: Moving and firing
    statements:
      - origin: published
        text: >-
          The one shot of a turn comes either before the move or after it, never part of the way along.
          Sprinters give it up.
  infantry.save:
    title: Saving throws
    statements:
      - origin: published
        text: A unit under fire saves at -1 if it sprinted, and at +1 if it crawled.
      - origin: ruling
        text: The modifier changes the number rolled, and stays with the unit until its next declaration.
  infantry.broken:
    title: Broken units
    statements:
      - origin: published
        text: While it is broken a unit stays where it is, so its only declaration is hold.
  infantry.obstacle:
    title: Obstacles
    statements:
      - origin: published
        text: >-
          Each obstacle on the way calls for a d6. With 3 or more the unit carries on and loses no distance.
          With less its move is over, and its base stays against the obstacle. A shot that it still had is
          not lost.
      - origin: published
        text: A sprinter gets a second try at each obstacle. A crawler gets none at all, and must go round.
      - origin: published
        text: >-
          The players agree beforehand on what is an obstacle. Here the map proposes them, and any can be
          switched off.
      - origin: ruling
        text: >-
          An open line is a thin obstacle, and a closed shape is solid all through; so the hedge round a
          field is drawn as a line. The die is rolled whenever a base that was clear of an obstacle starts to
          overlap it, in the order that they are met, and a sprinter's second try follows straight away.
      - origin: ruling
        text: >-
          Brushing an obstacle, by 0.01 cm or less, calls for no roll. No move may be aimed to finish on
          top of one.
      - origin: ruling
        text: >-
          A unit that fails halts at the point of contact, even if that leaves it on a friend or on another
          obstacle. Any unit, a crawler included, may leave what it starts on without a roll, or finish on it.
  infantry.blocked:
    title: What blocks a move
    statements:
      - origin: house
        text: >-
          No part of a base ever goes over the table's edge, impassable ground or an enemy's base. Friends
          make way for a passing unit, but it cannot halt on one. Neutral units count as friends.
      - origin: house
        text: >-
          Rough ground hinders nobody, unless a scenario gives a mode that does not enter it. For that mode it
          is impassable, though a unit may still leave the patch that it starts in.
  infantry.turn:
    title: Turns and rounds
    statements:
      - origin: house
        text: >-
          The sides alternate, each picking one of its units that has yet to act in the round and playing it
          until it ends. A side that has run out of units is skipped, and each round opens with the side of
          the scenario's first unit.
      - origin: house
        text: >-
          A scenario may put units in a group. Once one of them has acted, the rest act next, one after another in
          any order, before the turn passes to another side.
  infantry.shooting:
    title: Shooting
    statements:
      - origin: house
        text: >-
          A unit can shoot at an enemy whose base is within range of its own, edge to edge, unless something
          that blocks sight lies across the line from centre to centre. A shape that either centre is inside
          hides nothing.
      - origin: house
        text: >-
          It rolls as many dice as its rate of fire, and hits on 4 or more. The target rolls to save each
          hit, needing 5 in the open, 4 if its centre is in soft cover and 3 in hard cover. Every failure
          costs a figure, and losing the last puts the unit out.
      - origin: house
        text: >-
          A scenario may let walls and hedges shield from one side, as the bundled ones do. The target then
          also has the cover of whatever the line of fire crosses within a set distance of its base: 3 cm in
          those scenarios.
      - origin: house
        text: >-
          Survivors of a loss roll one die unless they are broken already, and break on 3 or less. Broken
          units fire at their reduced rate.
  infantry.rally:
    title: Rallying
    statements:
      - origin: house
        text: A broken unit may spend its shot on one die instead, and recovers with 4 or more.
