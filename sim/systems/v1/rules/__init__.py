"""The rules of a round, a file for each. They take whatever targets the tactics pick."""
