from collections import Counter
from itertools import groupby

from sim.fields.spellings import term
from sim.language import _, clauses, later, listing, number
from sim.language.text import shown
from sim.output.answer import Columns, Figured, Table
from sim.output.words import quoted
from sim.scenario import Changed, Dropped, Imported, Published

_MOST_ROWS = 10


def _names(imported: Imported, kind: Dropped | Changed) -> list[str]:
    return [quoted(each.name) for each in imported.creatures if kind in dict(each.dropped)]


def findings(imported: Imported) -> list[str]:
    made, skipped = len(imported.creatures), len(imported.skipped)
    sentences = [
        _("Creatures imported: {made}; skipped: {skipped}.", made=number(made), skipped=number(skipped))
    ]
    if able := [each for each in imported.creatures if "abilities" in each.outfit.keys]:
        message = _(
            "Creatures with abilities: {count}; with figures that are assumed, and noted so: {assumed}.",
            count=number(len(able)),
            assumed=number(sum(bool(each.outfit.assumed) for each in able)),
        )
        sentences.append(message)
    counts = {kind: len(_names(imported, kind)) for kind in Dropped}
    if kinds := [f"{_(kind.value)} ({number(count)})" for kind, count in counts.items() if count]:
        sentences.append(_("Dropped, and from how many creatures: {kinds}.", kinds=", ".join(kinds)))
    return sentences


def cautions(imported: Imported) -> list[str]:
    unread = [
        f"{shown(text)} ({each.name})"
        for each in imported.creatures
        for kind, text in each.dropped
        if kind is Dropped.UNREAD
    ]
    listed = [
        (later("Not understood: {names}."), unread, 3),
        (later("Columns not read: {names}."), imported.unread_columns, 12),
        (later("Tags that get past damage reduction, or stop regeneration: {names}."), _tags(imported), 12),
        *((kind.value, _names(imported, kind), 3) for kind in Changed),
        (later("Repeated names got a number: {names}."), list(map(quoted, imported.renamed)), 3),
    ]
    return [_(sentence, names=listing(names, most=most)) for sentence, names, most in listed if names]


def _tags(imported: Imported) -> list[str]:
    """Those that the designer may give his heroes, the most useful first."""
    abilities = [
        each for creature in imported.creatures for each in creature.outfit.keys.get("abilities", ())
    ]
    conditions = [each.get("unless", {}) for each in abilities if isinstance(each, dict)]
    tags = Counter(tag for clause in conditions for names in clause.values() for tag in names)
    return [term(tag) for tag, _count in tags.most_common()]


def dropped(imported: Imported) -> list[str]:
    return [
        _("Dropped {kind}: {names}.", kind=_(kind.value), names=listing(names, most=3))
        for kind in Dropped
        if (names := _names(imported, kind))
    ]


def notes(creature: Published) -> dict[str, str]:
    """Its Challenge Rating, the figures that are assumed, and the text that has no place in it."""
    texts = (text for _kind, text in creature.dropped if text)
    assumed = (
        f"{term(name)} ({', '.join(map(term, keys))})" for name, keys in creature.outfit.assumed.items()
    )
    written = {
        _("CR"): creature.rating,
        _("assumed"): ", ".join(assumed),
        _("dropped"): ", ".join(dict.fromkeys(texts)),
    }
    return {title: text for title, text in written.items() if text}


def tables(creatures: list[Published]) -> list[Table]:
    caption = _("The first {count}", count=_MOST_ROWS) if creatures[_MOST_ROWS:] else ""
    return [_table(creatures[:_MOST_ROWS], caption)]


def more_tables(creatures: list[Published]) -> list[Table]:
    noted = {each.name: notes(each) for each in creatures}
    found = [_table(creatures[_MOST_ROWS:], _("The others"))]
    for note, title in ((_("assumed"), _("Assumed")), (_("dropped"), _("Dropped"))):
        texts = {name: each[note] for name, each in noted.items() if note in each}
        found.append(Table([(_("Creature"), list(texts)), (title, list(texts.values()))]))
    return found


def _table(creatures: list[Published], caption: str) -> Table:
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
    return Table(columns, caption)


def _damage(creature: Published) -> str:
    block = creature.v1
    blows = groupby(each["damage"] for each in block["attacks"])
    counted = [(damage, len(list(same))) for damage, same in blows]
    melee = ", ".join(damage if count == 1 else f"{count} × {damage}" for damage, count in counted)
    shot = _("{damage} at range", damage=block["ranged"]["damage"]) if "ranged" in block else ""
    return clauses(filter(None, [melee, shot]))
