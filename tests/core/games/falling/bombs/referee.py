"""The rules of Bombs, a cell at a time, sharing nothing with the game's own code."""

WIDTH, HEIGHT = 10, 17
SIZES = {1: (7, 1), 2: (7, 3), 3: (7, 5), 4: (7, 7), 5: (9, 9), 6: (11, 11), 7: (11, 11)}
SIZES |= {8: (13, 13), 9: (13, 13)} | dict.fromkeys(range(10, 18), (15, 15))
POINTS = {1: 0, 2: 0, 3: 2, 4: 4, 5: 10, 6: 40, 7: 100, 8: 200, 9: 300, 16: 999, 17: 999}
POINTS |= {rows: 400 + 100 * (rows - 10) for rows in range(10, 16)}

# A well maps (x, y) to # for a block, o for a bomb, or 1 to 4 for a quarter of a large bomb.
QUARTERS = {"1": (0, 0), "2": (1, 0), "3": (0, 1), "4": (1, 1)}


def well_of(picture):
    rows = picture.split()
    return {
        (x, y): cell
        for y, row in enumerate(rows, HEIGHT - len(rows))
        for x, cell in enumerate(row)
        if cell != "."
    }


def groups(well):
    left = set(well)
    while left:
        group = [left.pop()]
        for x, y in group:
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if cell in left:
                    left.remove(cell)
                    group.append(cell)
        yield group


def fall(well):
    falling = [{cell: well.pop(cell) for cell in group} for group in list(groups(well))]
    while falling:
        landed = [g for g in falling if any(y == HEIGHT - 1 or (x, y + 1) in well for x, y in g)]
        for group in landed:
            falling.remove(group)
            well.update(group)
        if not landed:
            falling = [{(x, y + 1): kind for (x, y), kind in g.items()} for g in falling]


def bomb_at(well, x, y):
    """Its top left cell."""
    across, down = QUARTERS.get(well[x, y], (0, 0))
    return x - across, y - down


def chain(well, full):
    """Gives the kind of each bomb that went off."""
    width, height = SIZES[len(full)]
    bombs = list({bomb_at(well, x, y) for x, y in well if y in full and well[x, y] != "#"})
    emptied = set()
    for x, y in bombs:
        if well[x, y] == "1":
            columns, rows = range(x - 4, x + 6), range(y - 3, y + 5)
        else:
            columns = range(x - width // 2, x + width // 2 + 1)
            rows = range(y - height // 2, y + height // 2 + 1)
        for cell in [(column, row) for column in columns for row in rows]:
            emptied.add(cell)
            if well.get(cell, "#") != "#" and bomb_at(well, *cell) not in bombs:
                bombs.append(bomb_at(well, *cell))
    kinds = [well[bomb] for bomb in bombs]
    for cell in emptied:
        well.pop(cell, None)
    return kinds


def merge(well):
    for y in reversed(range(HEIGHT)):
        for x in range(WIDTH):
            square = {(x + across, y + down): name for name, (across, down) in QUARTERS.items()}
            if all(well.get(cell) == "o" for cell in square):
                well.update(square)


def play_out(well):
    """From a lock to the next piece. Gives the points earned and the number of blasts."""
    points = blasts = 0
    while True:
        full = [y for y in range(HEIGHT) if all((x, y) in well for x in range(WIDTH))]
        if all(well[x, y] == "#" for y in full for x in range(WIDTH)):
            merge(well)
            return points, blasts
        kinds = chain(well, full)
        points += POINTS[len(full)] + kinds.count("1")
        blasts += len(kinds)
        fall(well)
