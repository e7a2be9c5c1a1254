"""What the page says in place of advice on what to type in a terminal."""

from sim.language import later

WITHOUT_COMMANDS = {
    "define it under creatures, or see sim bestiary": later("add it under Creatures"),
    "see sim schema": later("check its spelling"),
    "the file is empty: sim init writes one to start from": later("the file is empty"),
    "these look like published stat blocks: turn them into creatures with sim import. "
    "If they are your own, title the column of their skill Combat": later(
        "these look like published stat blocks: see Creatures, Import, Upload a published file. "
        "If they are your own, title the column of their skill Combat"
    ),
    "{cause}. For published stat blocks, use sim import": later(
        "{cause}. For published stat blocks, see Creatures, Import"
    ),
    "{path} is outside the folder that sim web was started on: copy it there, or start higher up": later(
        "{path} is outside the folder that the workbench was started on: copy it there"
    ),
    "there is no foe here: define some, or name built-in ones with --foes": later(
        "there is no foe here: add some under Creatures"
    ),
    "a worker died, so the run is incomplete and nothing is shown. If memory ran out, try fewer --jobs": (
        later("a worker died, so the run is incomplete and nothing is shown. Memory may have run out")
    ),
}
