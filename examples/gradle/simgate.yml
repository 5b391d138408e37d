version: 1

scenarios:
  slide:
    # One start of Gradle runs every case. Without --rerun, Gradle skips a test that is up to date.
    run: ./gradlew :TeamCode:testDebugUnitTest --rerun --tests "*SlideSimTest"
    log: TeamCode/build/sim/{case}.csv
    frames: 150
    harness: [TeamCode/src/test]
    cases:
      volts: [11.5, 13]
    seeds: 20
    signals:
      height: heightInches
    objective:
      minimize: settle_time(abs(height - 26) < 0.5)
      unit: s
      tolerance: 2%
    guardrails:
      travel: { bound: height, min: 0, max: 28 }
