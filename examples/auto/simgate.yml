version: 1

scenarios:
  auto:
    run: node sim/run.mjs # one command for all cases, which it reads from SIMGATE_CASES
    log: build/{case}.csv
    harness: ['sim/**'] # a change may not make the physics kinder
    cases:
      alliance: [blue, red]
      volts: [12.8, 11.5] # a fresh battery and a weak one
    seeds: 30 # each draws other sensor noise
    signals:
      state: Auto/state
      scored: Auto/scored
      grip: Intake/grip
      x: Drive/pose/translation/x
      y: Drive/pose/translation/y
    zones:
      pillar: [[7.4, 3.4], [8.6, 3.4], [8.6, 4.6], [7.4, 4.6]]
    objective:
      minimize: time_when(state == "DONE")
      unit: s
      or-else: 15 # a run that never ends takes the whole period
      tolerance: 1%
    guardrails:
      three-pieces: { bound: final(scored), min: 3, share: 95% }
      clear-of-pillar: { bound: 'distance(x, y, pillar)', min: 0.45 }
