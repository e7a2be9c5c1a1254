"""An ability read back as one plain sentence. Its subject is always singular, so that verbs agree."""

from collections.abc import Callable, Collection, Iterable, Iterator

from sim.abilities.kits import COMMON_NAMES
from sim.abilities.schema import DEALT, FIGHT, Ability, Conditions, given
from sim.dice.notation import Dice
from sim.fields.spellings import term
from sim.language import _, clauses, later, listing, number
from sim.output.answer import Table
from sim.output.words import as_asked, capitalised, quoted, setting_value
from sim.systems.registry import SYSTEMS

_WHEN = {
    "start": later("as the fight starts"),
    "action": later("in place of attacking"),
    "hit": later("when he deals damage with a hit"),
    "kill": later("when he brings someone down"),
    "hurt": later("when a hit hurts him"),
    "end": later("at the end of each round"),
    "down": later("when he goes down"),
}
# All of them, one at random, and several.
_REACHED = {
    "allies": (later("each ally"), later("one ally at random"), later("each of {count} allies at random")),
    "enemies": (
        later("each enemy"),
        later("one enemy at random"),
        later("each of {count} enemies at random"),
    ),
    "side": (
        later("everyone on his side"),
        later("one of his side at random"),
        later("each of {count} of his side at random"),
    ),
}
_CONDITIONS = {
    "life_below": later("he has {value} of his life or less"),
    "side_below": later("{value} of his side or less still stands"),
    "from_round": later("it is round {value} or later"),
    "until_round": later("it is round {value} or earlier"),
    "has": later("he has the tag or ability {value}"),
    "took": later("he took damage from {value} this round"),
}
# By key, system and value.
_SWITCHES = {
    ("ganged", "v1", True): later("he is one of several on one enemy"),
    ("ganged", "v1", False): later("he is alone on his enemy"),
    ("ganged", "v2", True): later("he attacks in a section, or after another hero on a boss or demi-boss"),
    ("ganged", "v2", False): later("he attacks alone, or first"),
    ("critical", "v1", True): later("the die was a natural 20"),
    ("critical", "v1", False): later("the die was not a natural 20"),
    ("critical", "v2", True): later("the margin was 3 or more"),
    ("critical", "v2", False): later("the margin was under 3"),
}
_ROLLS = {
    ("attack", "v1"): later("has {bonus} on his attack rolls"),
    ("defence", "v1"): later("has {bonus} CA"),
    ("attack", "v2"): later("has {dice} in attack"),
    ("defence", "v2"): later("has {dice} in defence"),
}
_STUNNED = {"v1": later("still parries, but neither hits nor acts"), "v2": later("loses his turn")}
_TAKEN = {0: later("takes no damage"), 0.5: later("takes half damage"), 2: later("takes double damage")}


def ability_name(name: str) -> str:
    """Ours are in the reader's language. A designer's own stay as he wrote them, and so do his tags."""
    like, bracket, owner = name.partition(" (")  # one that was written in place: `grab (spider)`
    return term(like).replace("_", " ") + bracket + owner if like in COMMON_NAMES else name


def ability_sentence(ability: Ability, system: str) -> str:
    does = list(_effects(ability) if ability.when else _modifiers(ability, system))
    if not does:
        return _("A mark, which does nothing but stand in conditions.")
    if len(does) == 2:  # a verb is not said twice: “has +1 die in attack and +5% on his saves”
        does[1] = does[1].removeprefix(does[0].split()[0] + " ")
    main = [*_circumstances(ability, system), f"{_subject(ability)} {listing(does, most=9)}", *_save(ability)]
    return capitalised(clauses([", ".join(main), *_limits(ability)])) + "."


def ability_table(
    listed: Collection[tuple[str, Ability]], help_of: Callable[[str], str] | None = None
) -> Table:
    def text(name: str, ability: Ability) -> str:
        sentences = {system: ability_sentence(ability, system) for system in SYSTEMS}
        apart = [
            _("In {system}: {sentence}", system=key.upper(), sentence=each) for key, each in sentences.items()
        ]
        does = apart if len(set(sentences.values())) > 1 else [sentences["v1"]]
        return " ".join([help_of(name) if help_of else "", *does]).strip()

    names = [ability_name(name) for name, _ability in listed]
    return Table([(_("Ability"), names), (_("What it does"), [text(*each) for each in listed])])


def _names(names: Iterable[str]) -> str:
    return listing((quoted(ability_name(name)) for name in names), most=9, either=True)


def _share(share: float) -> str:
    return as_asked("", share)


def _circumstances(ability: Ability, system: str) -> Iterator[str]:
    needed, barred = (getattr(ability, clause) or Conditions() for clause in ("if", "unless"))
    if ability.when:
        yield _(_WHEN[ability.when])
    if needed.against:
        yield _("against {names}", names=_names(needed.against))
    if barred.against:
        yield _("except against {names}", names=_names(barred.against))
    if conditions := list(_conditions(needed, system)):
        # French elides: « s’il ».
        yield _("if {conditions}", conditions=listing(conditions, most=9)).replace("si il ", "s’il ")
    if conditions := list(_conditions(barred, system)):
        yield _("unless {conditions}", conditions=listing(conditions, most=9, either=True)).replace(
            "si il ", "s’il "
        )
    if ability.chance is not None and ability.chance < 1:
        yield _("{chance} of the time", chance=_share(ability.chance))


def _conditions(conditions: Conditions, system: str) -> Iterator[str]:
    for key, value in given(conditions).items():
        if isinstance(value, bool):
            yield _(_SWITCHES[key, system, value])
        elif key in _CONDITIONS:
            text = _names(value) if isinstance(value, tuple) else _share(value) if "below" in key else value
            yield _(_CONDITIONS[key], value=text)


def _subject(ability: Ability) -> str:
    if ability.to in _REACHED:
        who = _(_REACHED[ability.to][min(ability.count or 0, 2)], count=ability.count)
    else:
        who = (
            _("he")
            if ability.to == "self"
            else _("the striker")
            if ability.when == "hurt"
            else _("the victim")
        )
    sorted_by = ((ability.only, later("only {names}")), (getattr(ability, "except"), later("except {names}")))
    asides = [_(text, names=_names(names)) for names, text in sorted_by if names]
    return f"{who} ({', '.join(asides)})".replace(") (", ", ") if asides else who


def _modifiers(ability: Ability, system: str) -> Iterator[str]:
    for key in ("attack", "defence"):
        if (value := getattr(ability, key)) is not None:
            bonus = number(value, signed=True)
            dice = _("{count} die", count=bonus) if abs(value) < 2 else _("{count} dice", count=bonus)
            text = _(_ROLLS[key, system], bonus=bonus, dice=dice)
            if ability.grows is not None:
                text = _(
                    "{bonus} for each round already played (counting {most} at most)",
                    bonus=text,
                    most=ability.grows,
                )
            yield text
    if ability.bonus_damage is not None:
        dice = str(ability.bonus_damage).replace("-", "−")
        yield _("deals {dice} damage with each hit", dice=dice if dice[0] == "−" else f"+{dice}")
    # An effect meets only those that are against its type (D8).
    hits_only = "" if (getattr(ability, "if") or Conditions()).against else " " + _("from hits")
    if ability.taken is not None:
        usual = later("takes {factor} times the damage")
        yield _(_TAKEN.get(ability.taken, usual), factor=setting_value(ability.taken)) + hits_only
    if ability.soak is not None:
        yield _("takes {soak} less damage", soak=ability.soak) + hits_only
    if ability.miss is not None:
        yield _("escapes {share} of hits", share=_share(ability.miss))
    if ability.saves is not None:
        yield _("has {share} on his saves", share="+" * (ability.saves >= 0) + _share(ability.saves))
    if ability.stunned:
        yield _(_STUNNED[system])


def _effects(ability: Ability) -> Iterator[str]:
    if ability.damage is not None:
        kind = f" ({ability_name(ability.type)})" if ability.type else ""
        usual = _("takes {dice} damage", dice=ability.damage)
        yield (_("takes as much damage as the hit dealt") if ability.damage == DEALT else usual) + kind
    if ability.heal == DEALT:
        yield _("regains as many hit points as the hit dealt")
    elif ability.heal is not None and (ability.when, ability.to) == ("down", "self"):
        yield _("gets up and regains {dice} hp", dice=ability.heal)
    elif ability.heal is not None:
        yield _("regains {dice} hp", dice=ability.heal)
    if ability.give:
        gifts = listing((quoted(ability_name(name)) for name in ability.give), most=9)
        time = _("the rest of the fight") if ability.rounds is None else _rounds(ability.rounds)
        yield _("gets {gifts} for {time}", gifts=gifts, time=time)
    if ability.flee:
        yield _("flees")


def _rounds(dice: Dice | str) -> str:
    return _("{count} round", count=dice) if str(dice) in ("0", "1") else _("{count} rounds", count=dice)


def _save(ability: Ability) -> Iterator[str]:
    if ability.save is not None:
        odds = _share(ability.save)
        if ability.type and ability.damage is None:
            odds = _("{odds} against {type}", odds=odds, type=_names([ability.type]))
        if ability.half:
            yield _("or only half the damage on a save ({odds})", odds=odds)
        else:
            yield _("unless he saves ({odds})", odds=odds)


def _limits(ability: Ability) -> Iterator[str]:
    if ability.recharge == FIGHT:
        yield _("once a fight")
    elif ability.recharge is not None:
        yield _("it recharges in {time}", time=_rounds(ability.recharge))
    if ability.uses is not None:
        yield (
            _("once between rests")
            if ability.uses == 1
            else _("{count} times between rests", count=ability.uses)
        )
