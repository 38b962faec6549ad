"""The words in which other games keep the same rules data in their Tiled maps."""

import re
from collections.abc import Container

from game.content.tiled.model.values import Value
from game.core.schema import keyword

_WORDS = {
    "impassable": """collide collides collision collisions collidable collider gecollide solid barrier wall
        block blocks blocked blocking blocker blocksmovement blocksmove blockmovement
        impassible unpassable unwalkable nonwalkable notwalkable nowalk""",
    "passable": "passable passible walkable canwalk walk traversable navigable canpass canmove",
    "cost": """movecost movementcost movingcost walkcost travelcost pathcost terraincost tilecost
        entrycost entercost mpcost apcost mp movepoints movementpoints weight pathweight""",
    "terrain": "terraintype terrainname terrainkind biome",
    "elevation": "height altitude elev",
    "blocks_sight": """opaque blocksight blockssight blocklos blockslos blockvision blocksvision
        blocksview blocklight blockslight blocklineofsight blockslineofsight""",
    "obstacle": "obstacle",
}
"""For each meaning, the names that usually have it, in lower case and with nothing between words."""
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_GENERAL_WORDS = ("type", "kind", "tiletype", "ground", "groundtype", "surface", "material")
"""These stand for `terrain` only in a map where one of their values is the name of a terrain."""
_COLLISION_LAYER = re.compile(
    r"[ck]oll?is[is]|collid"
    r"|\b(solids?|blocked|blocking|blockers?|impass[ai]ble|unwalkable|no ?walk)\b"
)


def usual_meaning(name: str, value: Value, terrains: Container[str]) -> str | None:
    """What a property of this name stands for in other games, as `properties` would say it; or None.

    >>> usual_meaning("move_cost", 2, []), usual_meaning("iswalkable", False, []), usual_meaning("hp", 3, [])
    ('cost', 'passable', None)
    """
    word = name.replace("_", "")
    if word in _GENERAL_WORDS:
        return "terrain" if isinstance(value, str) and keyword(value) in terrains else None
    return _MEANINGS.get(word) or _MEANINGS.get(re.sub(r"^(is|has)", "", word))


def is_named_for_collisions(layer_name: str, map_has_rules: bool) -> bool:
    """Whether a layer's name says that what it holds cannot be walked through.

    On a map that has rules data elsewhere, a layer called `Obstacles` is taken for the art that shows them.
    """
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\d_-]+", " ", layer_name[:200]).casefold()
    if "obstacle" in words and not map_has_rules:
        return True
    return bool(_COLLISION_LAYER.search(words)) and not re.search(r"\b(no|non|not|without) ?coll", words)
