package simgate;

import edu.wpi.first.hal.AllianceStationID;
import edu.wpi.first.hal.HAL;
import edu.wpi.first.hal.simulation.DriverStationDataJNI;
import edu.wpi.first.hal.simulation.SimulatorJNI;
import edu.wpi.first.math.StateSpaceUtil;
import edu.wpi.first.networktables.NetworkTableInstance;
import edu.wpi.first.wpilibj.DriverStation;
import edu.wpi.first.wpilibj.IterativeRobotBase;
import edu.wpi.first.wpilibj.MotorSafety;
import edu.wpi.first.wpilibj.RobotController;
import edu.wpi.first.wpilibj.TimedRobot;
import edu.wpi.first.wpilibj.simulation.DriverStationSim;
import edu.wpi.first.wpilibj.simulation.RoboRioSim;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** One case: starts the robot, picks its auto, and steps the clock through autonomous. */
public final class Match {
  /** The main loop runs this much later than a Notifier, since threads that wake together race. */
  private static final long SHIFT_MICROS = 7;

  /** NetworkTables takes a value at time 0 for no value, so the first frame comes later. */
  private static final long START_MICROS = 20_000;

  /** How long the robot is disabled before its auto is picked, and again after that. */
  private static final double DISABLED_SECONDS = 0.5;

  /** The battery that WPILib's BatterySim assumes. */
  private static final double NOMINAL_VOLTS = 12;

  private static final double AUTO_SECONDS = Double.valueOf(System.getProperty("simgate.seconds"));
  private static final boolean REAL_TIME = Boolean.getBoolean("simgate.realTime");

  private final Case simCase;
  private final Ending ending;
  private Recorder recorder;
  private IterativeRobotBase robot;
  private BooleanSupplier hasAutoEnded = () -> false;
  private volatile boolean hasAutoStarted;
  private volatile boolean isLastLoop;
  private double lastVolts;
  private long dueNanos = System.nanoTime();

  private Match(Case simCase, Ending ending) {
    this.simCase = simCase;
    this.ending = ending;
  }

  public static void main(String[] args) {
    Ending ending = new Ending();
    try {
      Case simCase = Case.readAll(Path.of(args[0])).get(Integer.parseInt(args[1]));
      new Match(simCase, ending).runRobot();
      ending.fail("The robot's main loop ended before autonomous was over.");
    } catch (Throwable error) {
      ending.crash(error);
    }
  }

  private void runRobot() throws Exception {
    prepareWpilib();
    Class<?> robotClass = findRobotClass();
    recorder = recorderFor(robotClass);
    ending.closeAtEnd(recorder);
    recorder.open(simCase.log());

    var constructor = robotClass.getDeclaredConstructor();
    constructor.setAccessible(true);
    robot = (IterativeRobotBase) constructor.newInstance();
    recorder.shiftMainLoop(robot, SHIFT_MICROS);
    try {
      hasAutoEnded = (BooleanSupplier) make("simgate.AutoCommand");
    } catch (ClassNotFoundException withoutCommands) {
      // Nothing else shows when an auto is over.
    }
    HAL.registerSimPeriodicAfterCallback(this::afterLoop);

    Thread clock = new Thread(this::runClock, "simgate clock");
    clock.setDaemon(true);
    clock.start();
    robot.startCompetition();
  }

  /** All of this must come before the first line of the robot's code. */
  private void prepareWpilib() throws Exception {
    if (!HAL.initialize(500, 0)) {
      ending.fail("WPILib's simulated hardware did not start.");
    }
    SimulatorJNI.pauseTiming();
    SimulatorJNI.restartTiming();
    SimulatorJNI.stepTiming(START_MICROS - SHIFT_MICROS);
    // A server would open ports, and load networktables.json over the code's preferences.
    NetworkTableInstance.getDefault().startLocal();
    // MotorSafety's thread races with the robot. It is not started if there seems to be one.
    field(MotorSafety.class, "m_safetyThread").set(null, new Thread());

    Random seeds = new Random(simCase.seed());
    Class<?> math = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
    ((Random) field(math, "randomNumberGenerator").get(null)).setSeed(seeds.nextLong());
    ((Random) field(StateSpaceUtil.class, "rand").get(null)).setSeed(seeds.nextLong());

    RoboRioSim.setVInVoltage(NOMINAL_VOLTS);
    setBattery();
    DriverStation.silenceJoystickConnectionWarning(true);
    connectDriverStation();
  }

  private void connectDriverStation() {
    boolean isRed = simCase.get("alliance").equalsIgnoreCase("red");
    DriverStationSim.setAllianceStationId(isRed ? AllianceStationID.Red1 : AllianceStationID.Blue1);
    DriverStationSim.setDsAttached(true);
    DriverStationSim.setAutonomous(true);
    DriverStationSim.setEnabled(false);
    DriverStationSim.notifyNewData();
  }

  private Class<?> findRobotClass() {
    String name = System.getProperty("simgate.robot");
    try {
      return Class.forName(name, false, Match.class.getClassLoader());
    } catch (ClassNotFoundException missing) {
      throw new Ending.Mistake("There is no class " + name + ". Mend simgate/simgate.gradle.");
    }
  }

  private static Recorder recorderFor(Class<?> robotClass) throws Exception {
    if (TimedRobot.class.isAssignableFrom(robotClass)) {
      return new TimedRobotRecorder();
    }
    try {
      return (Recorder) make("simgate.LoggedRobotRecorder");
    } catch (ClassNotFoundException missing) {
      throw new Ending.Mistake(
          "The robot is no TimedRobot. For a LoggedRobot, copy LoggedRobotRecorder.java from"
              + " simgate's assets/frc into the folder simgate.");
    }
  }

  private void runClock() {
    try {
      while (!SimulatorJNI.getProgramStarted()) {
        Thread.sleep(1);
      }
      ending.watchNotifiers();
      // Again, since some robots choose an alliance of their own in simulation.
      connectDriverStation();
      SimulatorJNI.stepTiming(SHIFT_MICROS);
      stepFor(DISABLED_SECONDS);
      AutoChooser chooser = new AutoChooser(simCase);
      chooser.select();
      stepFor(DISABLED_SECONDS);
      chooser.requireSelected();

      hasAutoStarted = true;
      DriverStationSim.setEnabled(true);
      long loops = Math.round(AUTO_SECONDS / robot.getPeriod());
      for (long loop = 1; loop <= loops; loop++) {
        isLastLoop = loop == loops;
        DriverStationSim.setMatchTime(AUTO_SECONDS - (loop - 1) * robot.getPeriod());
        DriverStationDataJNI.notifyNewData();
        step();
        // As often as MotorSafety's thread would.
        if (loop % 4 == 0 && !isLastLoop) {
          MotorSafety.checkMotors();
        }
      }
      ending.succeed();
    } catch (Throwable error) {
      ending.crash(error);
    }
  }

  private void stepFor(double seconds) throws Exception {
    for (long loops = Math.round(seconds / robot.getPeriod()); loops > 0; loops--) {
      step();
    }
  }

  /** Returns once the robot has run one loop, and every Notifier that was due has run too. */
  private void step() throws Exception {
    long period = (long) (robot.getPeriod() * 1e6);
    recorder.beforeLoop(RobotController.getFPGATime() + period);
    for (long left = period; left > 0; ) {
      long micros = REAL_TIME ? Math.min(left, 1000) : left;
      if (REAL_TIME) {
        // After a slow loop it catches up by one period at most, as the robot's own clock would.
        dueNanos = Math.max(dueNanos + micros * 1000, System.nanoTime() - period * 1000);
        LockSupport.parkNanos(dueNanos - System.nanoTime());
      }
      SimulatorJNI.stepTiming(micros);
      left -= micros;
    }
    ending.noteProgress();
  }

  /** Runs on the robot's thread, after its code. */
  private void afterLoop() {
    setBattery();
    recorder.record("Simgate/autoStarted", hasAutoStarted);
    recorder.record("Simgate/autoEnded", hasAutoEnded.getAsBoolean());
    recorder.record("Simgate/runFinished", isLastLoop);
  }

  /** A simulation that works out the battery's sag starts from 12 V, so its result is moved. */
  private void setBattery() {
    double volts = RoboRioSim.getVInVoltage();
    if (!simCase.get("volts").isEmpty() && volts != lastVolts) {
      lastVolts = Math.max(0, volts - NOMINAL_VOLTS + Double.parseDouble(simCase.get("volts")));
      RoboRioSim.setVInVoltage(lastVolts);
    }
  }

  /** By name, since a project has these files only if it has the library that they need. */
  private static Object make(String className) throws ReflectiveOperationException {
    return Class.forName(className).getDeclaredConstructor().newInstance();
  }

  /** A private field of a library, which offers no other way to it. */
  static Field field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException missing) {
      throw new Ending.Mistake(
          owner.getName() + " has no field " + name + ". The folder simgate is for WPILib 2026.");
    }
  }
}
