# Small groups, and the keys that set the scene: surprise, approach, flight and an encounter's settings.
# `sim rules` lists every setting with its default.
format: 1

creatures:
  wary_duelist:
    like: duelist
    v1: {flee_below: 0.7} # tries to get away once he is down to 70% of his life
    v2: {flee_below: 0.7}

encounters:
  - name: goblin ambush
    party: {warrior: 2}
    foes: {goblin: 6}
    surprised: party # the side that is caught off guard
    expect:
      win_rate: 0.8..1

  - name: gate watch
    party: {veteran: 1, warrior: 1}
    foes: {guard: 3}
    surprised: foes
    expect:
      grade: trivial..easy # grades go by life lost: trivial, easy, medium, hard, deadly

  - name: highway robbery
    party: {warrior: 1, archer: 1}
    foes: {bandit: 3, bandit_archer: 2}
    v1: {range: medium} # settings for this encounter alone: how far back the archers stand

  - name: across the open field
    party: {warrior: 1, archer: 2}
    foes: {orc: 4}
    v1: {approach: [long, medium, short]} # a round of shooting at each range before contact; metres work too
    v2: {movement: 1} # reaching the foe takes one success from the first attack

  - name: wolves at the fold
    party: {militiaman: 3}
    foes: {wolf: 3}
    v2: {behind: 1} # one wolf of each section bites from behind

  - name: the crypt
    party: {novice: 4}
    foes: {skeleton: 4}
    v2: {handicap: 1} # fighting by one candle

  - name: over the rooftops
    party: {wary_duelist: 1}
    foes: {guard: 2} # see `retreat_rate`: a fight that he escapes is neither won nor lost

  - name: orc war band
    party: {veteran: 1, warrior: 2}
    foes: {orc: 5, orc_chief: 1}
    v2: {mode: detailed} # the slower of V2's two procedures
