package frc.robot;

import edu.wpi.first.hal.HAL;
import edu.wpi.first.util.datalog.BooleanLogEntry;
import edu.wpi.first.util.datalog.DataLogWriter;
import edu.wpi.first.util.datalog.DoubleLogEntry;
import edu.wpi.first.wpilibj.simulation.DriverStationSim;
import edu.wpi.first.wpilibj.simulation.RoboRioSim;
import edu.wpi.first.wpilibj.simulation.SimHooks;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** For WPILib 2025 and 2026. It goes in src/test/java/frc/robot, beside SimCase.java from examples/gradle. */
class ElevatorSimTest {
  @Test
  void goesUp() throws Exception {
    HAL.initialize(500, 0);
    SimHooks.pauseTiming();
    DriverStationSim.setEnabled(true);
    DriverStationSim.notifyNewData();
    for (SimCase simCase : SimCase.all("build/sim/elevator.wpilog")) {
      SimHooks.restartTiming();
      RoboRioSim.setVInVoltage(Double.parseDouble(simCase.get("volts", "12.5")));
      // Closing the subsystem frees its channels for the next case.
      try (var elevator = new Elevator()) {
        run(elevator, new ElevatorPlant(elevator, simCase.seed()), simCase.log().toString());
      }
    }
  }

  private void run(Elevator elevator, ElevatorPlant plant, String file) throws IOException {
    try (var log = new DataLogWriter(file)) {
      var height = new DoubleLogEntry(log, "Elevator/heightMeters");
      var atGoal = new BooleanLogEntry(log, "Elevator/atGoal");
      var done = new BooleanLogEntry(log, "Scenario/done");
      elevator.setGoal(1.2);
      for (int step = 1; step <= 250; step++) {
        elevator.periodic();
        plant.update(0.02);
        SimHooks.stepTiming(0.02);
        // Stamped here, so that the log's times are the same in every run. WPILib 2027 takes nanoseconds.
        long micros = step * 20_000L;
        height.append(plant.heightMeters(), micros);
        atGoal.append(Math.abs(plant.heightMeters() - 1.2) < 0.02, micros);
        done.append(step == 250, micros);
        log.flush();
      }
    }
  }
}
