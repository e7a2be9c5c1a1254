# A few against many, where the systems part most. In V1 each further opponent costs 3 on every die;
# in V2 six extras at most reach a hero, and one roll can fell several.
format: 1

encounters:
  - name: torches and pitchforks
    party: {champion: 1}
    foes: {peasant: 8}
    v2: {cohesion: -1, rout_at: 0.5} # an untrained mob, which runs once half of it is down

  - name: hold the stair
    party: {veteran: 1}
    foes: {goblin: 4}
    sweep: # a head count belongs to both systems, so their curves share an axis
      foes.goblin: 1..8

  - name: goblin warren
    party: {veteran: 2, warrior: 2}
    foes: {goblin: 16}

  - name: the dead walk
    party: {militiaman: 6}
    foes: {skeleton: 12}

  - name: shield wall
    party: {champion: 1, veteran: 1}
    foes: {orc: 10}
    v2: {cohesion: 1} # drilled troops
