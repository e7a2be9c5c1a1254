"""Default tables, the bestiary, French spellings and the starter scenario."""
