from itertools import groupby

from sim.language import _, clauses, listing, number
from sim.output.answer import Columns, Figured, Table
from sim.output.words import quoted
from sim.scenario import Dropped, Imported, Published


def findings(imported: Imported, *, to_a_sheet: bool) -> list[str]:
    made, skipped = len(imported.creatures), len(imported.skipped)
    sentences = [
        _("Creatures imported: {made}; skipped: {skipped}.", made=number(made), skipped=number(skipped))
    ]
    for kind in Dropped:
        if names := [each.name for each in imported.creatures if kind in dict(each.dropped)]:
            sentences.append(_(kind.value, names=listing(map(quoted, names), most=3)))
    if imported.renamed:
        sentences.append(
            _("Repeated names got a number: {names}.", names=listing(map(quoted, imported.renamed)))
        )
    if imported.unread_columns:
        sentences.append(_("Columns not read: {titles}.", titles=listing(imported.unread_columns, most=12)))
    if to_a_sheet:
        sentences.append(_("A sheet holds no settings: for D&D's least damage, set v1.min_damage to 1."))
    return sentences


def notes(creature: Published) -> dict[str, str]:
    """Its Challenge Rating, and the text that V1 has no place for."""
    texts = (text for _kind, text in creature.dropped if text)
    written = {_("CR"): creature.rating, _("dropped"): ", ".join(dict.fromkeys(texts))}
    return {title: text for title, text in written.items() if text}


def tables(creatures: list[Published]) -> list[Table]:
    def figures(key: str) -> list[Figured]:
        return [Figured(number(each.v1[key]), each.v1[key]) for each in creatures]

    columns: Columns = [
        (_("Creature"), [each.name for each in creatures]),
        (_("CR"), [each.rating for each in creatures]),
        (_("Combat"), figures("combat")),
        (_("HP"), figures("hp")),
        (_("AC"), figures("ac")),
        (_("Damage"), list(map(_damage, creatures))),
    ]
    return [Table(columns)]


def _damage(creature: Published) -> str:
    block = creature.v1
    blows = groupby(each["damage"] for each in block.get("attacks", [block] if "damage" in block else []))
    counted = [(damage, len(list(same))) for damage, same in blows]
    melee = ", ".join(damage if count == 1 else f"{count} × {damage}" for damage, count in counted)
    shot = _("{damage} at range", damage=block["ranged"]["damage"]) if "ranged" in block else ""
    return clauses(filter(None, [melee, shot]))
