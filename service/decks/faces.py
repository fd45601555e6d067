"""A Magic card's stored `text`: each face that can be played from the hand, under a line that describes it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_HEADER = re.compile(r"^// (.*) \| (.*) \| (.*)\n", re.MULTILINE)


class Face(NamedTuple):
    name: str
    mana_cost: str
    type_line: str
    rules: str  # with its reminder text


def join_faces(faces: Iterable[Face]) -> str:
    return "".join(f"// {face.name} | {face.mana_cost} | {face.type_line}\n{face.rules}\n" for face in faces)


def split_faces(text: str) -> list[Face]:
    """The front first. Text without headers, as release 1.1 stored it, is one face with nothing but rules."""
    _, *parts = _HEADER.split(text)
    faces = [Face._make(part.strip() for part in parts[at : at + 4]) for at in range(0, len(parts), 4)]
    return faces or [Face("", "", "", text)]
