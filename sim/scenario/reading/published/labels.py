"""What books, wikis and lists call the parts of a stat block."""

import html
import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from sim.errors import Place
from sim.language.text import fold, plain_signs


class Field(Enum):
    NAME = auto()
    HP = auto()
    HIT_DICE = auto()
    AC = auto()
    INITIATIVE = auto()
    ABILITIES = auto()
    DEX = auto()
    CON = auto()
    FULL_ATTACK = auto()
    ATTACK = auto()
    MELEE = auto()
    RANGED = auto()
    DAMAGE = auto()  # D&D 3 gives it apart from the attacks
    BASE_ATTACK = auto()
    QUALITIES = auto()
    SOAK = auto()
    REGENERATION = auto()
    RATING = auto()


class Entry(NamedTuple):
    """One creature as it was published. A field may be given in several places, of which the first counts."""

    place: Place
    fields: dict[Field, list[Any]]


_LABELS = {
    Field.NAME: "name|nom|monster|monstre|creature|monster name|creature name|nom du monstre|nom vf|nom fr"
    "|nom français|nom de la créature|title|titre",
    Field.HP: "hp|hps|hit points|pv|pvs|pdv|points de vie|point de vie|average hp|avg hp|pv moyens"
    "|hp total|pv valeur",
    Field.HIT_DICE: "hd|hit dice|hit die|dv|dés de vie|dé de vie|hd/hp|hp/hd|dv/pv|pv/dv",
    Field.AC: "ac|armor class|armour class|ca|classe d'armure|classe armure|total ac|ac total|ca totale"
    "|ca normale|ca valeur",
    Field.INITIATIVE: "initiative|init|ini|initiative bonus|bonus d'initiative",
    Field.ABILITIES: "abilities|ability scores|abilitiy scores|attributes|stats|statistics|caractéristiques"
    "|caractéristique|carac|caracs|attributs|statistiques",
    Field.DEX: "dex|dexterity|dextérité",
    Field.CON: "con|constitution",
    Field.FULL_ATTACK: "full attack|full attacks|full atk|attaque à outrance|attaques à outrance"
    "|att à outrance|outrance|attaque complète|attaques complètes|attaque totale|attaque multiple",
    Field.ATTACK: "attack|attacks|atk|attaque|attaques|att|attaque simple",
    Field.MELEE: "melee|melee attack|melee attacks|corps à corps|cac|c à c|au corps à corps|attaque de mêlée"
    "|attaques de mêlée|attaque au corps à corps|attaques au corps à corps|attaque corps à corps"
    "|attaques corps à corps|attaque cac|attaques cac",
    Field.RANGED: "ranged|ranged attack|ranged attacks|distance|à distance|tir|attaque à distance"
    "|attaques à distance|attaque distance|attaques distance",
    Field.DAMAGE: "damage|dmg|dégâts|dommages",
    Field.BASE_ATTACK: "base attack|base atk|bab|base attack bonus|base attack/grapple|base atk/grapple|bba"
    "|attaque de base|attaque de base/lutte|att de base|bonus de base à l'attaque|bba/lutte",
    Field.QUALITIES: "special qualities|special quality|sq|qualities|defensive abilities|hp mods|defenses"
    "|special defenses|particularités|particularité|part|qualités spéciales|capacités défensives|défenses",
    Field.SOAK: "dr|damage reduction|rd|réduction des dégâts|réduction de dégâts|réduction des dommages",
    Field.REGENERATION: "regeneration|regen|fast healing|guérison accélérée|guérison rapide",
    Field.RATING: "cr|challenge rating|challenge|fp|facteur de puissance",
}
_FIELDS = {fold(label): field for field, labels in _LABELS.items() for label in labels.split("|")}
LONGEST_LABEL, _LONG_LABEL = 40, 9
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|\[\[(?:[^\[\]|]{0,100}\|)?|\]\]|\*\*|'{2,}|__")
_ACCENTS = re.compile("[\u0300-\u036f]")


def field_of(label: str) -> Field | None:
    return _FIELDS.get(fold(label.strip(" :*").replace("/ ", "/"))) if len(label) <= LONGEST_LABEL else None


@lru_cache(maxsize=1024)
def field_meant(label: str) -> Field | None:
    """Allows for a slip of the finger in a long label: a lost Full Attack would go unseen."""
    if (field := field_of(label)) or not _LONG_LABEL <= len(label) <= LONGEST_LABEL:
        return field
    close = get_close_matches(fold(label), [each for each in _FIELDS if len(each) >= _LONG_LABEL], 1, 0.92)
    return _FIELDS[close[0]] if close else None


def unmarked(text: str) -> str:
    """Without the HTML, Markdown or wiki marks that come along from a page."""
    return _TAG.sub("", html.unescape(re.sub(r"<br ?/?>|&#\w{9}", " ", text)))


def plain_text(text: str) -> str:
    """In lower case, with ASCII signs and no accent. The French ability Force is not a force effect."""
    text = re.sub(r"\bForce\b", "str", plain_signs(text)).replace("×", "x").replace("*", "")
    text = text.replace("\uf0d7", "x").replace("\uf0b4", "x").replace("\uf02d", "-")  # the Symbol font's
    text = text.replace("½", "1/2").replace("¼", "1/4").replace("⅓", "1/3").replace("⁄", "/")
    text = re.sub(r"^([+-]?\d+)[.,]0$", r"\1", text)  # a whole number, as some programs write it
    text = re.sub(r"\b[lI](?=d\d)", "1", text)  # as scanned books have it
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text)).lower()
