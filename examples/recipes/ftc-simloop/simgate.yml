# For SimLoop's starter as it comes, in the folder simloop-starter.
version: 1
setup: ./gradlew :TeamCode:compileDebugUnitTestJavaWithJavac
carry: [local.properties] # git ignores it, and it tells Gradle where the Android SDK is

facts:
  tests: supplied

scenarios:
  auto:
    # Without --rerun, Gradle skips a test that is up to date, and no log is written.
    run: ./gradlew :TeamCode:testDebugUnitTest --rerun --tests "*ExampleAutoSimTest"
    log: TeamCode/build/sim/example-auto.rlog
    frames: 250 # the number of ticks that the test gives ScenarioRunner.run
    # The starter's auto is written inside this test, so tuning it is a rule change. ftc-simloop-autos moves it out.
    harness: ['**/ExampleAutoSimTest.java', '**/ExampleRobotSim.java']
    signals:
      step: RealOutputs/Auto/step
      x: RealOutputs/Auto/xInches
      y: RealOutputs/Auto/yInches
      height: RealOutputs/Slide/heightInches
      jaws: RealOutputs/Claw/jawsPosition
      commanded: RealOutputs/Claw/commandedPosition
    objective:
      minimize: time_when(step == "FINISHED")
      unit: s
    guardrails:
      drives-as-far: { no-lower: final(x), tolerance: 1 }
      drives-straight: { bound: abs(y), max: 1 }
      drives-low: { always: 'step != "DRIVING" || height < 2' }
      # The simulated slide stops at 24 inches, so a higher limit could never be violated.
      slide-travel: { bound: height, max: 22 }
      slide-lifts: { bound: 'first(height, step == "FINISHED")', min: 17 }
      claw-moves: { updated: jaws }
      claw-arrives: { bound: 'first(abs(jaws - commanded), step == "FINISHED")', max: 0.02 }
