version: 1

scenarios:
  spin-up:
    run: node flywheel.mjs
    log: build/flywheel.csv
    frames: 200 # rows
    harness: [flywheel.mjs] # it writes the log, so a change to the controller cannot edit what it is scored by
    signals:
      rpm: rpm
      volts: volts
    objective:
      minimize: settle_time(abs(rpm - 3000) < 50)
      unit: s
    guardrails:
      overspeed: { bound: rpm, max: 3300 }
      quiet-at-speed: { bound: 'max(abs(rate(volts)), t > 1.5)', max: 20 }
