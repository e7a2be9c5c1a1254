"""The questions of the analyses screen. One more is an `Analysis` in one of these two files."""

from sim.web.analyses import one_encounter, whole_file

ANALYSES = one_encounter.ANALYSES | whole_file.ANALYSES
