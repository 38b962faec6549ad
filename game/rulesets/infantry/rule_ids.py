"""The ids of the infantry rules, which events, refusals and the rulebook share."""

from game.movement.table.judge import RuleIds

DECLARE = "infantry.declare"
TURN = "infantry.turn"
DISTANCE = "infantry.distance"
OBSTACLE = "infantry.obstacle"
BLOCKED = "infantry.blocked"
FIRE = "infantry.fire"
SHOOTING = "infantry.shooting"
SAVE = "infantry.save"
BROKEN = "infantry.broken"
RALLY = "infantry.rally"

MOVEMENT = RuleIds(distance=DISTANCE, obstacle=OBSTACLE, blocked=BLOCKED)
