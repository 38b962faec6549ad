# The custom rules in words. In a game, each page begins with the numbers of the mode or attack in hand.
rules:
  custom.turn:
    title: Turns and modes
    statements:
      - origin: house
        text: >-
          Units act in the order in which they are listed; or the sides alternate, one unit at a time; or each side
          acts with all its units, in any order, before the next. A round is over when every unit has had a turn.
      - origin: house
        text: >-
          Where the sides alternate, the units of a group all act, one after another, before the turn passes on.
      - origin: house
        text: >-
          A unit may declare one of its modes until it has moved in its turn. The mode lasts until it declares another.
  custom.points:
    title: Points
    statements:
      - origin: house
        text: >-
          A unit's mode gives it points for each turn, and those that it does not spend are lost. A step costs its
          terrain, edges and climb, or else its road, plus any extra for its direction, a diagonal or a zone.
      - origin: house
        text: >-
          A unit may move more than once in a turn. The moves are judged as one, and each must end where it may stop.
  custom.step:
    title: Steps
    statements:
      - origin: house
        text: >-
          A mode says in which directions a unit that faces may step, and whether it turns to face that way. A unit
          with no facing steps in any direction. A wind may make some compass directions dearer, or close them.
      - origin: house
        text: Some terrain, and some zones of control, allow no further step in that turn. Rotations may still follow.
  custom.rotate:
    title: Rotations
    statements:
      - origin: house
        text: >-
          A rotation turns a unit to the next facing, left or right, anywhere in its move. A mode sets the cost, and
          may ask for some steps before each rotation, or limit how many there are in a turn.
  custom.distance:
    title: The least move
    statements:
      - origin: house
        text: >-
          A mode may ask for a number of steps in the turn's first move. A unit in that mode cannot stand still or
          end its turn unless it has no legal move.
  custom.terrain:
    title: Terrain
    statements:
      - origin: house
        text: >-
          Each terrain has a cost to enter or is impassable, and a mode may have costs of its own. No step leaves the
          board. On squares, a diagonal step cannot pass between two blocked squares.
      - origin: house
        text: >-
          A unit of several cells uses no roads, and must fit after every step and rotation. A flyer passes over
          everything, and must fit only where it stops.
  custom.climb:
    title: Slopes
    statements:
      - origin: house
        text: >-
          A mode may charge for each level of elevation that a step gains or loses, and limit the levels in one step.
          A step along a road pays nothing for the slope, and is never too steep.
  custom.zone:
    title: Zones of control
    statements:
      - origin: house
        text: >-
          A unit with a zone controls its neighbouring cells, except across an impassable edge. An enemy's mode may
          charge for entering or leaving a zone, forbid either, stop there, or forbid going from zone to zone.
  custom.occupied:
    title: Other units
    statements:
      - origin: house
        text: >-
          No step enters an enemy's cell, though a flyer passes over it. Friends and neutrals are passed freely. A
          unit may stop only where there is no enemy and the cell is not full, or on the cells where it began.
  custom.attack:
    title: Attacks and counters
    statements:
      - origin: house
        text: >-
          Once in a turn a unit may attack an enemy that it sees, within the attack's range and arc. An attack of
          range one does not reach across an impassable edge. It hits if its roll comes to what it needs.
      - origin: house
        text: >-
          Damage comes off the target's first counter, and at zero the unit is out. The players may change any
          counter at any time, to keep the rest of their game's rules.
