# For SimLoop's starter with Autos.java, AutosSimTest.java and SimCase.java added.
version: 1
setup: ./gradlew :TeamCode:compileDebugUnitTestJavaWithJavac
carry: [local.properties] # git ignores it, and it tells Gradle where the Android SDK is

facts:
  tests: supplied

scenarios:
  autos:
    # One start of Gradle runs every case. Without --rerun, Gradle skips a test that is up to date.
    run: ./gradlew :TeamCode:testDebugUnitTest --rerun --tests "*AutosSimTest"
    log: TeamCode/build/sim/{case}.rlog
    frames: 250 # the number of ticks that the test gives ScenarioRunner.run
    harness: ['**/AutosSimTest.java', '**/ExampleRobotSim.java', '**/SimCase.java']
    cases:
      auto: [score, park]
    each: auto # judged apart, as autos/score and autos/park
    seeds: 20
    signals:
      state: RealOutputs/Sim/autoState
      x: RealOutputs/Sim/xInches
      height: RealOutputs/Sim/slideInches
      jaws: RealOutputs/Sim/jaws
    objective:
      minimize: time_when(state == "done")
      unit: s
      tolerance: 2%
    guardrails:
      # The robot itself says when it is done, so these ask where the plants were at that moment.
      drives-as-far: { no-lower: 'first(x, state == "done")', tolerance: 1 }
      slide-lifts: { bound: 'first(height, state == "done") - if(case("auto") == "score", 17, 0)', min: 0 }
      claw-opens: { bound: 'first(jaws, state == "done") - if(case("auto") == "score", 0.59, 0)', min: 0 }
      slide-travel: { bound: height, max: 22 }
