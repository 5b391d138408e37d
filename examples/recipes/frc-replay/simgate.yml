version: 1

facts:
  tests: supplied

scenarios:
  odometry:
    # build.gradle hands akit.log.path to the robot as AKIT_LOG_PATH, selects replay mode and turns the GUI off.
    # This is for WPILib 2026. In 2027, the task simulateJava is called run.
    run: ./gradlew simulateJava -Pakit.log.path=replays/square.wpilog
    log: replays/square_sim.wpilog
    frames: 2412 # as `simgate inspect` counts them in the output; a crashed robot exits 0
    harness: [replays/square.wpilog]
    signals:
      # RealOutputs/ is the old recording, and is the same whatever the code does.
      x: ReplayOutputs/Odometry/Robot/translation/x
      y: ReplayOutputs/Odometry/Robot/translation/y
    objective:
      # In the recording the robot was driven back onto a mark at (2, 4). How far off is the estimate?
      minimize: final(hypot(x - 2, y - 4))
      unit: m
      tolerance: 0.005
    guardrails:
      on-the-field-x: { bound: x, min: 0, max: 17.6 }
      on-the-field-y: { bound: y, min: 0, max: 8.1 }
      estimates: { updated: x }
      no-new-jumps: { no-higher: 'max(hypot(rate(x), rate(y)))', tolerance: 0.5 }
