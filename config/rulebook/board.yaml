# The rules that every rule set on a board shares.
rules:
  board.edge:
    title: Walls, rivers and doors
    statements:
      - origin: house
        text: >-
          A line on a board lies between two neighbouring cells if it crosses or touches the straight line between their
          centres. A step between them pays each kind of line there once, on top of the terrain.
      - origin: house
        text: >-
          No step crosses an impassable line, such as a wall, a cliff or a shut door, except along a road. No bite, attack
          on a neighbour or zone of control reaches across one, road or no road.
      - origin: house
        text: An open door clears every other line between the same two cells, but not for a diagonal step.
  board.road:
    title: Roads
    statements:
      - origin: house
        text: >-
          A road joins each cell that it runs through to the next. A step along it costs the road's price in place of the
          terrain, the lines and the climb, and none of those can refuse it.
      - origin: house
        text: A unit may stand on impassable ground that a road joins. Flyers and units of several cells use no roads.
