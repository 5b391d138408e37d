version: 1

scenarios:
  slide:
    # One start of Gradle runs every case. Without --rerun, Gradle skips a test that is up to date.
    run: ./gradlew :TeamCode:testDebugUnitTest --rerun --tests "*SlideSimTest"
    log: TeamCode/build/sim/{case}.csv
    frames: 150
    harness: [TeamCode/src/test]
    cases:
      auto: [lowBasket, highBasket]
      volts: [11.5, 13]
    each: auto # judged apart, as slide/lowBasket and slide/highBasket
    seeds: 20
    signals:
      height: heightInches
      target: targetInches
    objective:
      minimize: settle_time(abs(height - target) < 0.5)
      unit: s
      tolerance: 2%
    guardrails:
      travel: { bound: height, min: 0, max: 28 }
      quick: { bound: 'time_when(height > target - 2) - if(case("auto") == "lowBasket", 0.8, 1.3)', max: 0 }
