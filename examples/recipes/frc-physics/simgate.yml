version: 1

facts:
  tests: supplied

scenarios:
  elevator:
    # Without --rerun, Gradle skips a test that is up to date, and no log is written.
    run: ./gradlew test --rerun --tests "*ElevatorSimTest"
    log: build/sim/{case}.wpilog
    cases:
      volts: [11.5, 12.8]
    seeds: 10
    harness: ['**/ElevatorSimTest.java', '**/ElevatorPlant.java', '**/SimCase.java']
    signals:
      height: Elevator/heightMeters
      atGoal: Elevator/atGoal
      done: Scenario/done
    objective:
      minimize: settle_time(atGoal)
      unit: s
      tolerance: 2%
    guardrails:
      # This log has no frames to count, and a crashed robot exits 0, so the test logs that it got to its end.
      finishes: { bound: time_when(done), max: 5.1 }
      travel: { bound: height, min: 0, max: 1.3 }
      arrives: { bound: final(height), min: 1.18, max: 1.22 }
