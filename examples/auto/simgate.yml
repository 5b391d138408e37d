version: 1

scenarios:
  auto:
    run: node sim/run.mjs # one command for all cases, which it reads from SIMGATE_CASES
    log: build/{case}.csv
    harness: ['sim/**'] # a change may not make the physics kinder
    cases:
      alliance: [blue, red]
      volts: { from: 11.5, to: 13 } # each seed draws a battery
    seeds: 100 # each draws other sensor noise, carpet and pieces
    signals:
      state: Auto/state
      scored: Auto/scored
      grip: Intake/grip
      x: Drive/pose/translation/x
      y: Drive/pose/translation/y
    zones:
      pillar: [[7.4, 3.4], [8.6, 3.4], [8.6, 4.6], [7.4, 4.6]]
    objective:
      minimize: time_when(scored == 3) # the plant counts the pieces, so the robot cannot claim one
      unit: s
      or-else: 15 # a run that drops a piece counts as the whole period
      tolerance: 2%
    guardrails:
      three-pieces: { bound: final(scored), min: 3, share: 90% } # it drops one in about 1 run of 15
      clear-of-pillar: { bound: 'distance(x, y, pillar)', min: 0.45 }
