"""Fights that we make up: a party and its foes, mixes of them, and the points that grade those mixes."""
