"""Hedgerow country. Each half is roughly the other turned about the centre, which keeps it fair."""

from .table import Table


def bocage() -> Table:
    """Two sunken lanes, with an orchard, a hamlet and a ruin to fight for between them."""
    table = Table("bocage", "grass")
    _lanes(table)
    _fields(table)
    _orchard(table)
    _hamlet(table)
    _ruin(table)
    _footpaths(table)
    table.flock()
    return table


def _lanes(table: Table) -> None:
    table.lane((23.8, -3), (22.5, 11), (22.5, 22), (22.5, 33), (24, 44), (25, 48.5))
    table.lane((96, 83), (97.8, 68), (97.5, 58), (97.2, 47), (96, 36), (95.2, 31.5))
    table.lane(
        (-3, 55), (12, 53), (26, 49), (40, 48.5), (51, 45.5), (69, 34.5), (80, 31.5), (94, 31), (108, 27),
        (123, 25),
    )  # fmt: skip
    table.obstacle("hedge", "Sunken lane hedge, west", (20, 0), (19, 12), (19, 32), (20.3, 44))
    table.obstacle("hedge", "Sunken lane hedge, east", (27, 0), (26, 12), (26, 32), (27.4, 43.5))
    table.obstacle("hedge", "Mill lane hedge, west", (92.6, 36.5), (93.7, 48), (94.2, 67), (93, 80))
    table.obstacle("hedge", "Mill lane hedge, east", (99.7, 36), (100.7, 48), (101.2, 67), (100, 80))
    table.obstacle("hedge", "Roadside hedge, west", (34, 44.3), (41, 44), (46, 42.6))
    table.obstacle("hedge", "Roadside hedge, east", (74.2, 37.2), (79.5, 36), (86, 35.6))
    table.trees("oak", (19.3, 4), (100.6, 75.5), (93, 38.5))
    table.trees("beech", (27.2, 41.5), (100.2, 41))


def _footpaths(table: Table) -> None:
    table.footpath((60, 33), (58.5, 27), (50, 25.5), (48, 19), (45, 16.5))
    table.footpath((49, 25), (42, 25.5), (33, 24), (29.6, 19))
    table.footpath((74, 18), (71.5, 23), (71.8, 28), (73, 33))
    table.footpath((48, 47), (47.5, 55), (46.5, 62), (51, 65), (55, 68.5))
    table.footpath((61, 47), (61.5, 53), (70, 54.5), (71, 61), (75, 63.5))
    table.footpath((70, 54.5), (79, 55), (87, 56), (90.5, 61))
    table.footpath((15, 51), (16.3, 41), (15.5, 30), (14, 23))
    table.footpath((105, 29), (104, 39), (104.5, 50), (106, 57))


def _fields(table: Table) -> None:
    table.field("wheat", [(29.3, 1), (44.2, 1), (43.5, 17.8), (28.4, 16.6)], "North wheatfield")
    table.field("wheat", [(76.6, 62.3), (91.9, 63.3), (90.8, 79), (75.8, 79)], "South wheatfield")
    table.obstacle("hedge", "North wheatfield hedge", (33, 19), (40, 19.9), (46, 20.3))
    table.obstacle("hedge", "South wheatfield hedge", (74, 59.7), (81, 60.2), (87, 61))
    table.gateway((29.6, 19), (32, 20.8), -70)
    table.gateway((90.5, 61), (88, 59.2), -70)
    table.field("ploughed", [(19.3, 58.3), (30, 55.8), (42.5, 55.5), (43.5, 78.5), (20.3, 78.5)])
    table.obstacle("hedge", "Ploughland hedge, west", (18, 72), (17, 56.6), (26, 54.2))
    table.obstacle("tall_hedge", "Tall ploughland hedge", (33, 53.4), (39, 53.3), (44.5, 52.6))
    table.gateway((29.5, 53.5))
    table.field("cabbages", [(88.5, 1.5), (88.7, 24.3), (77.5, 24.5), (76.6, 1.5)])
    table.field("stubble", [(99.8, 1.5), (100.8, 21.8), (90, 24.2), (89.8, 1.5)])
    table.obstacle("hedge", "Cabbage field hedge, east", (102, 8), (103, 23.3), (94, 25.9))
    table.obstacle("tall_hedge", "Tall cabbage field hedge", (75.5, 27.5), (81, 26.8), (87, 26.6))
    table.gateway((90.5, 26.5))
    table.field("mown", [(91.5, 58.5), (77.5, 57), (77, 40), (90.5, 38.5)])
    table.field("mown", [(17, 1), (16.5, 28.5), (0.5, 28), (0.5, 1)])
    table.field("mown", [(119.5, 52), (119.5, 79), (103, 79), (103.5, 51.5)])
    table.obstacle("hedge", "West pasture hedge", (0, 29.6), (6, 30.2), (12, 30))
    table.obstacle("hedge", "East pasture hedge", (108, 50), (114, 49.8), (120, 50.4))
    table.gateway((15.5, 30), (12.9, 31.8), 75)
    table.gateway((104.5, 50), (107.1, 48.2), 75)
    table.trees("oak", (2.5, 29.8))
    table.trees("beech", (117, 50))
    table.wood(
        "West copse",
        [(0.5, 69), (6, 67.5), (11.5, 71), (13, 79.5), (0.5, 79.5)],
        [(3, 71.5), (7.3, 70.8), (9.3, 74.3), (2.8, 76.8), (5.6, 74.6), (9.6, 77.8), (6, 78.5)],
    )
    table.wood(
        "East copse",
        [(119.5, 11), (114, 12.5), (108.5, 9), (107, 0.5), (119.5, 0.5)],
        [(110.2, 2.6), (114, 1.8), (117.6, 3), (111.2, 6.8), (114.4, 5.5), (117.3, 8), (113.8, 9.4)],
    )
    table.put("Details", "crater_2", (39, 34), name="West meadow crater")
    table.put("Details", "crater_3", (81.5, 46.5), name="East meadow crater")
    for at in ((42.5, 37.5), (35, 67), (84.8, 49), (79, 51)):
        table.put("Details", "shell_scrape", at)


def _orchard(table: Table) -> None:
    rows = [(51 + 6 * column, 4.5 + 6.8 * row) for column in range(4) for row in range(3)]
    spots = [(x + (x > 60) * 0.6, y) for x, y in rows if not (55 < x < 65 and 8 < y < 15)]
    table.orchard("Orchard", [(48.8, 1.5), (71.6, 1.5), (72, 20), (61, 21), (48.3, 20.3)], spots)
    table.obstacle("tall_hedge", "Tall orchard hedge, west", (46.9, 0), (46.3, 13.3))
    table.obstacle("tall_hedge", "Tall orchard hedge, east", (73.8, 0), (74.3, 13.5))
    table.obstacle("hedge", "Orchard hedge, south", (52.5, 22), (62, 22.6), (68.5, 21.8))
    table.gateway((46.2, 16.8))
    table.gateway((74, 18))
    table.trees("oak", (46.8, 3))


def _hamlet(table: Table) -> None:
    table.field("yard", [(48, 34), (62, 30.5), (67, 36), (72, 45.5), (58, 49.5), (53, 44)])
    table.put("Buildings", "cottage", (50.5, 32.8), -12, "Cottage")
    table.put("Buildings", "thatched_barn", (69.5, 47.2), -12, "Thatched barn")
    table.obstacle("wall", "Cottage wall", (62.2, 31.5), (69, 29.4))
    table.obstacle("wall", "Barn wall", (51, 50.6), (57.8, 48.5))
    table.put("Details", "cart", (63, 48.3), 70)
    table.put("Details", "barrels", (57.3, 32.6))
    table.trees("bush", (44.2, 31.5), (44.6, 33.3), (76, 47.6), (75.8, 49.3))


def _ruin(table: Table) -> None:
    table.put("Details", "ruin", (60, 68), 5, "Ruined farm")
    table.obstacle("tall_hedge", "Tall paddock hedge, west", (45.7, 66.5), (46.2, 80))
    table.obstacle("tall_hedge", "Tall paddock hedge, east", (73.7, 66.7), (73.1, 80))
    table.obstacle("wall", "Paddock wall", (51.5, 58.2), (58, 57.4), (67.5, 58))
    table.gateway((46, 62))
    table.gateway((73.8, 63.2))
    table.put("Details", "crater_1", (66.5, 75.8), name="Paddock crater")
    table.put("Details", "shell_scrape", (52, 74.5))
    table.trees("oak", (73.2, 77.5))
    table.trees("beech", (46, 72))
    table.trees("bush", (53, 64), (52.6, 65.8), (67, 65))
