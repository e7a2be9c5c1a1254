"""From what a designer wrote to encounters that are ready to run. Other packages import only this module,
and `editing`.

`validating` knows the format, `reading` turns files into documents of that format, and `encounters` builds
on both.
"""

from sim.scenario.encounters import differences, made_up
from sim.scenario.encounters.changes import Change, Changes, Target
from sim.scenario.encounters.differences import Difference
from sim.scenario.encounters.encounter import Encounter, Template
from sim.scenario.encounters.known import KnownCreatures
from sim.scenario.encounters.loading import Source, load, load_documents, read_documents, source_names
from sim.scenario.encounters.made_up import Scenario
from sim.scenario.encounters.outline import BOSS, FIGHTER, HERO, OPPONENT
from sim.scenario.encounters.overlay import Overlay
from sim.scenario.encounters.parts import FightStep, Member, RestStep, counts_of
from sim.scenario.encounters.selection import Selection, named, several
from sim.scenario.encounters.sweeps import plain, refuse_too_many
from sim.scenario.encounters.template_reader import TemplateReader, no_block
from sim.scenario.encounters.varying import read_candidates, with_changes
from sim.scenario.reading.cells import FORMULA_START, csv_rows, intact
from sim.scenario.reading.documents import Document, built_in_abilities, built_in_bestiary
from sim.scenario.reading.files import YAML_SUFFIXES, confined, outside, read_text, refuse, sparing
from sim.scenario.reading.imports import Imported, read_pasted, read_published
from sim.scenario.reading.logs import Entry, read_log
from sim.scenario.reading.published.block import Published
from sim.scenario.reading.published.line import Changed, Dropped
from sim.scenario.reading.yaml_reader import read_value
from sim.scenario.validating.json_schema import json_schema
from sim.scenario.validating.schema import (
    CAMPS,
    EXPECTED,
    GRADES,
    INTERVALS,
    METRICS,
    RATES,
    SIDES,
    STALEMATE,
    Expectation,
    block_shape,
    default_settings,
    encounter_shape,
    read_expectation,
)
from sim.scenario.validating.shapes import both_given
from sim.scenario.validating.validation import collecting, located, validated
