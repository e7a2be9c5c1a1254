"""Published stat blocks of D&D 3, D&D 3.5 and Pathfinder 1, in English or French, read as V1 creatures.

`sheet` and `pasted` cut a file into entries, whose fields `labels` names. `block` makes a creature of
each, with `figures`, `attacks` and `damage`, and `creatures` gathers them.
"""
