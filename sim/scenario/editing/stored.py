"""An edited text as bytes like those of its file: the same encoding, marks and ends of lines."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")
_LINE_END = re.compile(r"\r\n?|\n")
_MARKS = re.compile(r"(\ufeff*)(.*?)(\x1a*)\Z", re.DOTALL)


def stored_like(text: str, data: bytes, read_as: str) -> bytes:
    """`data` is the file, which was read as `read_as`. If its encoding lacks a letter, it becomes UTF-8."""
    for codec in _CODECS:
        with suppress(UnicodeDecodeError):
            opening, body, closing = map(str, _MARKS.findall(data.decode(codec))[0])
            if _LINE_END.sub("\n", body) == read_as:
                text = opening + _with_line_ends(text, read_as, _LINE_END.findall(body)) + closing
                with suppress(UnicodeEncodeError):
                    return text.encode(codec)
                break
    return text.encode(errors="replace")


def _with_line_ends(text: str, before: str, ends: list[str]) -> str:
    """A line that stays keeps its own, and a new one gets that of the first."""
    usual = ends[0] if ends else "\n"
    if set(ends) <= {usual}:
        return text.replace("\n", usual)
    *lines, last = text.split("\n")
    new_ends = [usual] * len(lines)
    for old, new, size in SequenceMatcher(None, before.split("\n")[:-1], lines, False).get_matching_blocks():
        new_ends[new : new + size] = ends[old : old + size]
    return "".join(line + end for line, end in zip(lines, new_ends, strict=True)) + last
