"""Master's grades, and its results as they are ranked."""

GRADES = tuple([str(9 - n) for n in range(9)] + [f"S{n + 1}" for n in range(9)] + ["GM"])
LEVELS = 1000  # a result is its grade times this, plus its level


def result_text(result: int) -> str:
    return f"{GRADES[min(result // LEVELS, len(GRADES) - 1)]} LV {result % LEVELS}"


def gap_text(result: int, other: int) -> str:
    grades = abs(result // LEVELS - other // LEVELS)
    count, unit = (grades, "GRADE") if grades else (abs(result - other), "LEVEL")
    return f"{count} {unit}" + "S" * (count != 1)
