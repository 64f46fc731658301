"""Reads a TOML file that a person typed or pasted: a board's wiring, or the simulator's keys."""

import json
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from firmware.errors import UserError

MAX_FILE_SIZE = 64 * 1024
_MOST_REPAIRS = 100  # the file is parsed again after each
_LONGEST_LINE = 1000  # tomllib is slow on a key of thousands of dots
_LONGEST_QUOTED = 200  # of a line that is repaired, or shown in a message

# What web pages and word processors put in place of plain characters.
_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a")
)
_PUNCTUATION = str.maketrans("“”„«»″‘’‚‐‑–—−＝：＃，［］", '"' * 6 + "'" * 3 + "-" * 5 + "=:#,[]")
_COMMENT = re.compile(r"(^|\s)(#|//|;).*|^\s*```.*")
_PAIR = re.compile(r'(\w[\w /.-]*?)\s*[=:]\s*("[^"]*"|[^=:]*?)[\s,;]*')


class Entry(NamedTuple):
    table: str  # the heading above it as written, or ""
    key: str
    value: Any

    def __str__(self) -> str:
        return as_toml(self.key, self.value)


def locate(name: str, built_in: Iterable[str]) -> Path:
    """The file of that name. The built-in names are for the message if there is none."""
    path = Path(os.path.expanduser(name))  # Path.expanduser raises for an unknown user
    if not path.exists():
        raise UserError(f"{name} is neither a file nor one of: {', '.join(built_in)}")
    return path


def read(path: Path) -> list[Entry]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_SIZE + 1)
    except OSError as error:
        raise UserError(error.strerror) from None
    if len(data) > MAX_FILE_SIZE:
        raise UserError(f"the file must be at most {MAX_FILE_SIZE // 1024} KB")
    text = data.decode("utf-8", errors="replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise UserError("this is not plain text in UTF-8; save it again as that")
    lines = text.translate(_SPACES).splitlines()
    for number, written in enumerate(lines, 1):
        if len(written) > _LONGEST_LINE:
            raise UserError(f"line {number} is over {_LONGEST_LINE} characters long")
    try:
        return list(_entries("", _parse(lines)))
    except RecursionError:
        raise UserError("its brackets or headings are nested too deeply") from None


def as_toml(key: str, value: object) -> str:
    """A setting as it is written in a file."""
    return f"{key} = {json.dumps(value, ensure_ascii=False, default=str)}"[:_LONGEST_QUOTED]


def normalised(name: object) -> str:
    """In lower case and without separators, so that OLED_SDA and oled-sda compare equal."""
    return re.sub(r"[\s_./-]", "", str(name).lower())


def closest(name: str, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(names), n=1, cutoff=0.7)), None)


def _entries(heading: str, table: dict[str, Any]) -> Iterator[Entry]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(f"{heading}.{key}" if heading else key, value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            raise UserError(f"a heading has one pair of brackets; write: [{key}]")
        else:
            yield Entry(heading, key, value)


def _parse(lines: list[str]) -> dict[str, Any]:
    """Repairs each line that is not TOML, if there is only one thing that it can mean."""
    for _ in range(_MOST_REPAIRS):
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except ValueError as error:
            place = re.search(r"\(at line (\d+)", str(error))
            if not place:
                raise UserError(_cause(error)) from None
            number = int(place[1])
            written = lines[number - 1].strip()
            retyped = written.translate(_PUNCTUATION)
            repaired = retyped if retyped != written else _repaired(written)
            if repaired is None:
                advice = _advice(written[:_LONGEST_QUOTED], _cause(error))
                raise UserError(f"line {number}: {advice}") from None
            lines[number - 1] = repaired
    raise UserError(f"over {_MOST_REPAIRS} of its lines are not TOML")


def _cause(error: ValueError) -> str:
    if "end of document" in str(error) or "Unclosed" in str(error):
        return "a bracket or a quotation mark is never closed"
    if re.match("Cannot (overwrite|declare)", str(error)):
        return "this is given twice; keep one"
    return "this is not TOML: " + re.split(r" \(at line|[:;]", str(error))[0].lower()


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except ValueError:
        return False
    return True


def _repaired(written: str) -> str | None:
    """Allows bare words, a colon for =, bullets, a comma at the end, and // or ; comments."""
    if len(written) > _LONGEST_QUOTED or _is_toml(written):
        return None
    text = _COMMENT.sub("", written).lstrip("-*• ").strip()
    if _is_toml(text):
        return text
    pair = _PAIR.fullmatch(text)
    if not pair or not pair[2]:
        return None
    key, value = json.dumps(pair[1]), pair[2]
    if _is_toml(f"{key} = {value}"):
        return f"{key} = {value}"
    if re.fullmatch(r"\[[\w\s,]+\]", value):
        return as_toml(key, [word.strip() for word in value[1:-1].split(",") if word.strip()])
    return None if re.search(r"[\"'\[\]{}]", value) else as_toml(key, value)


def _advice(written: str, cause: str) -> str:
    if _is_toml(written):
        return f"{cause}: {written}" if "twice" in cause else f"{cause} above it"
    text = _COMMENT.sub("", written).strip()
    if text.count("=") > 1 and (first := re.match(r"(\w+)\s*=\s*([^\s,;=]+)[\s,;]", text)):
        return f"each setting needs a line of its own; write: {first[1]} = {first[2]}"
    if empty := re.fullmatch(r"(\w+)\s*=", text):
        return f"{empty[1]} has no value; give it one, or remove the line"
    if heading := re.fullmatch(r"[\[({<]*\s*(\w+)(?:[\w ]*[\])}>]+)?\s*:?", text):
        return f"a heading is one word in square brackets; write: [{heading[1]}]"
    if pair := re.fullmatch(r"(\w+)\s*[=:]\s*(\[.*[^\]])", text):
        return f"the list is not closed; write: {pair[1]} = {pair[2]}]"
    if pair := re.fullmatch(r"(\w+)(\s*[=:>-]+\s*|\s+)[\"']*([\w.]+)[\"']*", text):
        value = int(pair[3]) if pair[3].isdecimal() else pair[3]
        fault = "its quotation marks do not match" if pair[2].strip() == "=" else "it needs one ="
        return f"{fault}; write: {as_toml(pair[1], value)}"
    return f"{text!r} is neither key = value nor a [heading]; if it is a note, write: # {text}"
