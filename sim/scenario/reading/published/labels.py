"""What books, wikis and lists call the parts of a stat block."""

import re
from difflib import get_close_matches
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from sim.errors import Place
from sim.language import later
from sim.language.text import fold


class Field(Enum):
    """Each with its labels."""

    NAME = (
        "name|nom|monster|monstre|creature|monster name|creature name|nom du monstre|nom vf|nom fr"
        "|nom français|nom de la créature|title|titre"
    )
    HP = "hp|hps|hit points|pv|pvs|pdv|points de vie|point de vie"
    HIT_DICE = "hd|hit dice|hit die|dv|dés de vie|dé de vie|hd/hp|hp/hd|dv/pv|pv/dv"
    AC = "ac|armor class|armour class|ca|classe d'armure|classe armure"
    INITIATIVE = "initiative|init|ini|initiative bonus|bonus d'initiative|init mod|initiative modifier"
    ABILITIES = (
        "abilities|ability scores|abilitiy scores|attributes|stats|statistics|caractéristiques"
        "|caractéristique|carac|caracs|attributs|statistiques"
    )
    DEX = "dex|dexterity|dextérité"
    CON = "con|constitution"
    FULL_ATTACK = (
        "full attack|full attacks|full atk|attaque à outrance|attaques à outrance|att à outrance|outrance"
        "|attaque complète|attaques complètes|attaque totale|attaque multiple"
    )
    MELEE = (
        "melee|melee attack|melee attacks|corps à corps|cac|au corps à corps|attaque de mêlée"
        "|attaques de mêlée|attaque au corps à corps|attaques au corps à corps|attaque corps à corps"
        "|attaques corps à corps|attaque cac|attaques cac"
    )
    ATTACK = "attack|attacks|atk|attaque|attaques|att|attaque simple|attack bonus|bonus d'attaque|to hit"
    RANGED = (
        "ranged|ranged attack|ranged attacks|distance|à distance|tir|attaque à distance|attaques à distance"
        "|attaque distance|attaques distance"
    )
    DAMAGE = "damage|dmg|dam|dégâts|dommages"  # D&D 3 gives it apart from the attacks
    BASE_ATTACK = (
        "base attack|base atk|bab|base attack bonus|base attack/grapple|base atk/grapple|bba|attaque de base"
        "|attaque de base/lutte|att de base|bonus de base à l'attaque|bba/lutte"
    )
    RATING = "cr|challenge rating|challenge|fp|facteur de puissance"
    QUALITIES = (
        "special qualities|special quality|sq|qualities|defensive abilities|defensive ability|hp mods"
        "|defenses|special defenses|particularités|particularité|part|qualités spéciales"
        "|capacités défensives|capacité défensive|défenses|défenses spéciales|weaknesses|weakness"
        "|faiblesses|faiblesse|traits|aura"
    )
    SOAK = "dr|damage reduction|rd|réduction des dégâts|réduction de dégâts|réduction des dommages"
    REGENERATION = "regeneration|regen"
    FAST_HEALING = "fast healing|guérison accélérée|guérison rapide"
    SPECIAL_ATTACKS = (
        "special attacks|special attack|sa|special|attack options|atk options|special actions"
        "|attaques spéciales|attaque spéciale|att spé"
    )
    IMMUNITIES = "immune|immunities|immunity|immunités|immunité"
    RESISTANCES = "resist|resistances|resistance"
    VULNERABILITIES = "vulnerability|vulnerabilities|vulnerable|vulnérabilité|vulnérabilités"
    KIND = "size/type|type|subtype|subtypes|sous-type|sous-types|type et taille|taille/type|creature type"
    DESCRIPTIONS = "special abilities|capacités spéciales|pouvoirs spéciaux"  # `Poison (Ex): ...`
    SPELLS = "spell-like abilities|pouvoirs magiques|spells known|spells prepared|sorts connus|sorts préparés"
    OLDER_EDITION = "thac0|thaco|tac0|taco|no of attacks|no attacks|#at|damage/attack|save as"
    # They play no part, but a line that starts with one is no name, nor the rest of the line above.
    OTHER = (
        "xp|px|speed|spd|vd|vitesse|vitesse de déplacement|ref|vig|saves|sv|jets de sauvegarde|space|espace"
        "|space/reach|face/reach|reach|allonge|senses|sens|perception|listen|spot|feats|dons|skills"
        "|compétences|languages|langues|environment|environnement|organization|organisation|treasure|trésor"
        "|cmb|cmd|bmo|dmd|grp|grapple|al|alignment|alignement|sr|rm|gear|combat gear|other gear|équipement"
        "|possessions"
    )


class Entry(NamedTuple):
    """One creature as it was published. A field may be given in several places, of which the first counts."""

    place: Place
    fields: dict[Field, list[Any]]
    untitled: tuple[str, ...] = ()  # cells that no title claims
    is_shifted: bool = False  # by a comma that lacks its quotes


ATTACK_LINES = (Field.FULL_ATTACK, Field.MELEE, Field.ATTACK, Field.RANGED)
# The fields that list traits, each with the word that its label stands for.
TRAITS = {
    Field.SPECIAL_ATTACKS: "",
    Field.QUALITIES: "",
    Field.SOAK: later("DR"),
    Field.REGENERATION: later("regeneration"),
    Field.FAST_HEALING: later("fast healing"),
    Field.IMMUNITIES: later("immune"),
    Field.RESISTANCES: later("resist"),
    Field.VULNERABILITIES: later("vulnerable"),
}
DESCRIBED = r"(?P<title>\w[^.:;]{1,50}?) \((?:ex|su|sp|ext|sur|mag)\)"
_FIELDS = {fold(label): field for field in Field for label in field.value.split("|")}
LONGEST_LABEL, _LONG_LABEL = 40, 9
_ITSELF = r"value|valeur|total|totale|normal|normale|score|max|average|avg|moyens?|text|texte|\d"
_PLAIN_TITLE = re.compile(rf"^(?:total|max|average|avg) |[ _./-]*(?<![a-z])(?:{_ITSELF})$|(?<=[a-z])\d$")
_DICE_KEYS = ("calcul", "formula", "formule", "dice", "long", "roll")
_GROUPS = {"defense", "offense", "combat", "data", "system", "statblock", "attaque", "attacks", "attaques"}


def field_of(label: str) -> Field | None:
    return _FIELDS.get(fold(label.strip(" :*").replace("/ ", "/"))) if len(label) <= LONGEST_LABEL else None


@lru_cache(maxsize=1024)
def field_meant(label: str) -> Field | None:
    """Allows for a slip of the finger in a long label: a lost Full Attack would go unseen."""
    if (field := field_of(label)) or not _LONG_LABEL <= len(label) <= LONGEST_LABEL:
        return field
    close = get_close_matches(fold(label), [each for each in _FIELDS if len(each) >= _LONG_LABEL], 1, 0.92)
    return _FIELDS[close[0]] if close else None


@lru_cache(maxsize=1024)
def field_titled(title: str) -> Field | None:
    """Of a column, whose title may be a path: `CA.valeur` and `stats/DEX`, but not `CA.contact`."""
    if field := field_of(title) or field_of(title := _PLAIN_TITLE.sub("", title.lower())):
        return field
    *parents, last = re.split(r"[./]", title)
    field, parent = field_of(last), field_of(parents[-1]) if parents else None
    if parent is Field.HP and (last in _DICE_KEYS or field in (Field.HIT_DICE, *TRAITS)):
        field, parents = field or Field.HIT_DICE, parents[:-1]
    is_grouped = all(fold(each) in _GROUPS or field_of(each) in (Field.ABILITIES, field) for each in parents)
    return field if is_grouped and field is not Field.NAME else None
