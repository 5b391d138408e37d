version: 1

facts:
  tests: supplied # by the workflow, or with --fact tests=passed

scenarios:
  slide:
    run: node sim/run.mjs
    log: build/slide.rlog
    frames: 150
    harness: ['sim/**'] # a change may not make the physics kinder
    signals:
      state: RealOutputs/Slide/state
      height: RealOutputs/Slide/heightInches
      power: RealOutputs/Slide/power
    objective:
      minimize: settle_time(abs(height - 28) < 0.5) # the plant's height: the robot's own word could be wrong
      unit: s
    guardrails:
      travel: { bound: height, max: 30 }
      at-basket: { bound: final(height), min: 27.5, max: 28.5 }
      effort: { bound: integral(abs(power)), max: 1.2, penalty: 2 } # soft: 2 points for each unit over
