package org.firstinspires.ftc.teamcode;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import org.firstinspires.ftc.teamcode.sim.SimCase;
import org.firstinspires.ftc.teamcode.sim.SlidePlant;
import org.junit.Test;

/**
 * Writes one log for each case. It asserts nothing: the limits stand in simgate.yml. The heights come from the plant
 * and the field, so a change to the robot cannot edit what it is scored by.
 */
public class SlideSimTest {
    @Test
    public void lifts() throws IOException {
        for (SimCase simCase : SimCase.all("build/sim/slide.csv")) {
            String auto = simCase.get("auto", "highBasket");
            double basketInches = auto.equals("lowBasket") ? 14 : 26;
            Slide slide = new Slide(auto);
            SlidePlant plant = new SlidePlant(Double.parseDouble(simCase.get("volts", "12.5")), simCase.seed());
            try (Writer log = Files.newBufferedWriter(simCase.log())) {
                log.write("time,heightInches,targetInches,power\n");
                for (int tick = 1; tick <= 150; tick++) {
                    double power = slide.update(plant.encoder());
                    plant.step(power, 0.02);
                    log.write(tick / 50.0 + "," + plant.height() + "," + basketInches + "," + power + "\n");
                }
            }
        }
    }
}
