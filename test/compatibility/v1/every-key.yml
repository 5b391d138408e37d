version: 1
setup: node --version
watch: ['robot/**', sim.mjs]
carry: [local.properties]
facts:
  tests: supplied
  lint: { run: node --version }
  build: { check: build }
  review: { approvals: 1 }
scenarios:
  exact:
    run: node sim.mjs
    log: out/*.csv
    frames: 30
    timeout: 90s
    harness: sim.mjs
    signals:
      height: RealOutputs/Slide/height
      state: /RealOutputs/Slide/state
    objective:
      minimize: time_when(state == "HOLDING")
      unit: s
      tolerance: 0.05
      milestone: 0.1
    guardrails:
      travel: { bound: height, min: 0, max: 30 }
      effort: { bound: integral(abs(height)), max: 50, penalty: 0.01 }
      parked: { always: 'state != "HOLDING" || !(height < 2) && t > 0' }
      moved: { updated: height }
      peak: { no-higher: max(height), tolerance: 0.5 }
      reach: { no-lower: final(height) }
      spread: { bound: 'percentile(height, 90) - min(height) + rms(rate(height)) * 2 / first(height)', max: 1e3 }
      shape: { bound: 'sqrt(hypot(height, wrap(-height)))', max: 100 }
      steady: { bound: 'count(height >= 24) + duration(height <= 5) + settle_time(height > 20)', max: 10 }
    reproduce: exact
    volatile: ['RealOutputs/Timing/**']
    allow-non-finite: ['Sensors/distance*']
    allow-truncated: true
  noisy:
    run: node sim.mjs
    log: out/run.csv
    objective:
      maximize: mean(key("RealOutputs/Slide/height"), t > 0.5)
    reproduce: { runs: 3, within: 2 }
