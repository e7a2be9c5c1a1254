"""What each sort of question reads of a draft. Its answer is stale once that differs."""

from sim.scenario import SIDES, Encounter, collecting
from sim.web import playtest_log
from sim.web.inquiries import Subject


def _played(subject: Subject, encounter: Encounter) -> object:
    template, steps = encounter.template, [step.name for step in encounter.steps]
    blocks = {name: subject.contents.creature(name).get(encounter.system) for name in template.names}
    rules = encounter.settings, encounter.situation, template.cuts
    return encounter.name, encounter.setup, encounter.members, steps, blocks, rules


def fight(subject: Subject) -> object:
    """In the system that was chosen, if one was."""
    system = subject.choices.get("system")
    return [_played(subject, each) for each in subject.encounters if system in (None, each.system)]


def fight_in_v1(subject: Subject) -> object:
    return fight(subject._replace(choices={"system": "v1"}))


def encounters(subject: Subject) -> object:
    contents = subject.contents
    asked = [
        (contents.at("encounters", index, "sweep"), contents.at("encounters", index, "expect"))
        for index in range(len(contents.encounter_names))
    ]
    return [_played(subject, each) for each in contents.all_encounters], asked


def party_and_bestiary(subject: Subject) -> object:
    """The foes that the party happens to face do not count."""
    contents, parties = subject.contents, [(each.party, each.settings) for each in subject.encounters]
    heroes = [member.name for party, _settings in parties for member in party]
    return parties, contents.game([*heroes, *contents.possible_foes])


def encounters_and_log(subject: Subject) -> object:
    with collecting([]):
        return encounters(subject), playtest_log.rows_of(subject.contents.draft)
    return None


def encounters_and_abilities(subject: Subject) -> object:
    return encounters(subject), subject.contents.document.abilities


def heroes_and_bestiary(subject: Subject) -> object:
    """Of the encounters, only who is on which side counts."""
    contents, templates = subject.contents, [each.template for each in subject.contents.all_encounters]
    sides = [{name for each in templates for name in getattr(each, side)} for side in SIDES]
    return sides, contents.game(contents.document.creatures)


def whole_file(subject: Subject) -> object:
    contents = subject.contents
    return contents.game(contents.document.creatures), encounters(subject)


def both_versions(subject: Subject) -> object:
    return whole_file(subject), whole_file(subject._replace(contents=subject.last_saved))
