"""A farm wired for defence. Each half is roughly the other turned about the centre, which keeps it fair."""

from .table import Table


def farm() -> Table:
    """A walled yard, a gun pit and an orchard, between two belts of wire."""
    table = Table("farm", "dry grass")
    table.lane((-3, 50), (12, 50), (24, 46), (36, 44.5), (46, 44.3))
    table.lane((123, 30), (108, 30), (96, 34), (84, 35.5), (74, 35.7))
    _yard(table)
    _fields(table)
    _wire(table)
    _north(table)
    _south(table)
    table.footpath((67.8, 28), (68, 22), (62, 20), (60, 14))
    table.footpath((51.8, 52), (52, 57), (58.5, 59), (60, 63))
    table.footpath((24, 46), (23.8, 43), (23, 40))
    table.footpath((8, 50), (5, 58), (8.5, 65), (7.5, 71))
    table.flock()
    return table


def _yard(table: Table) -> None:
    table.field("yard", [(45, 28), (75, 28), (75, 52), (45, 52)])
    table.put("Buildings", "farmhouse", (57.5, 28), name="Farmhouse")
    table.put("Buildings", "barn", (62.5, 52), name="Barn")
    table.obstacle("wall", "Yard wall, north-west", (50, 28), (44.5, 28), (44.5, 40.8))
    table.obstacle("wall", "Yard wall, south-west", (44.5, 47.8), (44.5, 52.5), (48.5, 52.5))
    table.obstacle("wall", "Yard wall, north-east", (71.2, 27.5), (75.5, 27.5), (75.5, 32.2))
    table.obstacle("wall", "Yard wall, south-east", (75.5, 39.2), (75.5, 52), (70.5, 52))
    table.gateway((46.5, 44.3))
    table.gateway((73.5, 35.7))
    table.gateway((67.8, 26.5))
    table.gateway((51.8, 53.5))
    table.put("Details", "cart", (71.5, 46.5), -35)
    table.put("Details", "barrels", (47, 30.5))
    table.put("Details", "barrels", (56.8, 46.6), 20)
    table.trees("oak", (42.6, 26))
    table.trees("beech", (77.6, 54))
    table.trees("bush", (52, 23.2), (53.8, 23), (61, 23.2), (66, 57.2), (67.8, 57))


def _fields(table: Table) -> None:
    table.field("wheat", [(16, 3), (15.5, 26), (28, 26.5), (27, 14), (28.5, 3)], "West wheatfield")
    table.field("wheat", [(104, 77), (104.5, 54), (92, 53.5), (93, 66), (91.5, 77)], "East wheatfield")
    table.obstacle("hedge", "West wheatfield hedge", (14.5, 28.3), (21, 28.8), (26, 28.6))
    table.obstacle("hedge", "East wheatfield hedge", (94, 51.4), (99, 51.2), (105.5, 51.7))
    table.field("ploughed", [(15, 57), (29, 55), (31.5, 78), (15.5, 78)])
    table.field("ploughed", [(104.5, 2), (105, 23), (97.5, 24), (96.8, 2)])
    table.field("cabbages", [(95.8, 2), (96.5, 24.1), (91, 25), (88.7, 2)])
    table.obstacle("hedge", "Lane hedge, west", (14, 54.5), (20, 52.8), (26, 51))
    table.obstacle("hedge", "Lane hedge, east", (94, 29), (100, 27.2), (106, 25.5))
    table.put("Buildings", "shed", (22.5, 38), -8, "Cowshed")
    table.put("Buildings", "haystack", (96, 42.5), name="Lane haystack, west")
    table.put("Buildings", "haystack", (99.3, 41.3), name="Lane haystack, east")
    table.put("Details", "pond", (7, 74), -10, "Duck pond")
    table.field("mown", [(107, 37), (119, 36), (119, 78), (106.5, 78)])
    table.trees("oak", (14.6, 28.2), (105.6, 51.7), (2.5, 3))
    table.trees("beech", (14.3, 54.6), (105.8, 25.4))
    table.trees("bush", (6.3, 2), (2, 7), (1.6, 70))
    table.wood(
        "Corner spinney",
        [(110, 0), (120, 0), (120, 11), (115.5, 10.5), (111, 5.5)],
        [(117.2, 2.6), (112.9, 2.3), (114.8, 5.6), (117.6, 7.6)],
    )


def _wire(table: Table) -> None:
    table.obstacle("wire", "West wire, north", (33.3, 0), (31.5, 12.5), (32.5, 22))
    table.obstacle("wire", "West wire, centre", (33.5, 29.5), (32.5, 40.5))
    table.obstacle("wire", "West wire, lane", (32.5, 49), (34, 59.5))
    table.obstacle("wire", "West wire, south", (35.5, 67), (35, 80))
    table.obstacle("wire", "East wire, north", (85, 0), (84.5, 13))
    table.obstacle("wire", "East wire, lane", (86, 20.5), (87.5, 31))
    table.obstacle("wire", "East wire, centre", (87.5, 39.5), (86.5, 50.5))
    table.obstacle("wire", "East wire, south", (87.5, 58), (88.5, 67.5), (86.7, 80))
    table.put("Details", "crater_2", (38.5, 35), name="West wire crater")
    table.put("Details", "crater_2", (81.5, 45), 15, "East wire crater")
    table.put("Details", "crater_1", (28, 64), name="Ploughland crater")
    table.put("Details", "crater_1", (92, 16), -15, "Cabbage field crater")
    for at in ((35.5, 25.5), (29, 33), (38.5, 56), (24, 68), (83.5, 54), (90.5, 47), (81, 24), (66, 17.5)):
        table.put("Details", "shell_scrape", at)


def _north(table: Table) -> None:
    table.field("stubble", [(51, 2), (81.5, 2), (81.5, 19.5), (52, 19)])
    table.put("Details", "sandbag_pit", (60, 10.5), name="Gun pit")
    table.put("Buildings", "haystack", (73.5, 7.3), name="Haystack, north")
    table.put("Buildings", "haystack", (76.8, 9), name="Haystack, middle")
    table.put("Buildings", "haystack", (73.9, 11.2), name="Haystack, south")
    table.put("Details", "crater_3", (77.5, 18.5), name="Stubble crater")
    table.wood(
        "North wood",
        [(39, 4), (45, 2.5), (48.5, 7), (48, 13.5), (42.5, 15.5), (38.3, 11)],
        [(41.5, 6.2), (45.2, 5.4), (45.6, 9.2), (41.2, 10.6), (45.3, 12.2), (42.8, 12.9)],
    )


def _south(table: Table) -> None:
    rows = [(51 + 6 * column, 63.8 + 5.9 * row) for column in range(4) for row in range(3)]
    spots = [(x, y) for x, y in rows if not (55 < x < 65 and 66 < y < 72)]
    table.orchard("Orchard", [(48.5, 61.5), (71.3, 61.5), (71.3, 78), (48.5, 78)], spots)
    table.obstacle("tall_hedge", "Tall orchard hedge", (45.5, 66.5), (45.8, 80))
    table.put("Details", "sandbags", (41.5, 60.5), -40, "Sandbags")
    table.wood(
        "South wood",
        [(82.5, 76), (76.5, 77.5), (73, 73), (73.5, 66.5), (79, 64.5), (83.2, 69)],
        [(76.3, 68.6), (79.3, 67.4), (80.2, 70.6), (75.9, 72.4), (80, 74), (77, 74.8)],
    )
