package org.firstinspires.ftc.teamcode.simloopexample;

import java.io.IOException;
import java.util.Random;
import org.firstinspires.ftc.teamcode.sim.SimCase;
import org.horizon36596.simloop.sim.FakeTimer;
import org.horizon36596.simloop.sim.ScenarioRunner;
import org.junit.jupiter.api.Test;
import org.psilynx.psikit.core.Logger;

/** The harness: it runs every case, and logs what the plants did. Put it beside ExampleRobotSim.java. */
class AutosSimTest {
    private static final double NOISE_INCHES = 0.05;

    @Test
    void runsEveryCase() throws IOException {
        for (SimCase simCase : SimCase.all("build/sim/autos.rlog")) run(simCase);
    }

    private void run(SimCase simCase) {
        String name = simCase.get("auto", "score");
        ExampleRobotSim sim = new ExampleRobotSim();
        Autos auto = new Autos(sim.robot, name);
        Random noise = new Random(simCase.seed());
        ScenarioRunner.run(name, ExampleRobotSim.ROBOT_CONFIG, new FakeTimer(), 250, 0.02, simCase.log(), seconds -> {
            auto.update(seconds);
            sim.advancePhysics(seconds);
            double measured = sim.slidePlant.getPosition() + NOISE_INCHES * noise.nextGaussian();
            sim.slideEncoder.setEncoderPosition(measured * ExampleSlide.TICKS_PER_INCH);

            Logger.recordOutput("Sim/autoState", auto.state());
            Logger.recordOutput("Sim/xInches", sim.drivePlant.getX());
            Logger.recordOutput("Sim/slideInches", sim.slidePlant.getPosition());
            Logger.recordOutput("Sim/jaws", sim.clawPlant.getPosition());
        });
    }
}
