"""The PDF's typeface, with the system's fonts behind it for other scripts."""

import unicodedata
from functools import cache
from importlib.resources import files

import typst
from fontTools.ttLib import TTFont, TTLibError

_FOLDER = str(files("font_source_sans_pro") / "files")


@cache
def fonts() -> typst.Fonts:
    return typst.Fonts(include_embedded_fonts=False, font_paths=[_FOLDER])


def lacking(characters: set[str]) -> set[str]:
    missing = set(filter(_needs_a_glyph, characters)) - _own_characters()
    return missing and missing - _fallback_characters()


def _needs_a_glyph(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not is_selector and unicodedata.category(character) not in ("Cf", "Zs")


@cache
def _own_characters() -> frozenset[str]:
    return _characters_of(f"{_FOLDER}/SourceSansPro-Regular.ttf", 0)


@cache
def _fallback_characters() -> frozenset[str]:
    faces = (face for face in fonts().fonts() if face.style == "normal")
    families = {face.family: (face.path, face.index) for face in faces if face.path}
    return frozenset().union(*(_characters_of(*face) for face in families.values()))


def _characters_of(path: str, index: int) -> frozenset[str]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            return frozenset(map(chr, font.getBestCmap() or ()))
    except (OSError, TTLibError):
        return frozenset()
