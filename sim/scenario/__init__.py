"""From files as people write them to validated, frozen encounters."""
