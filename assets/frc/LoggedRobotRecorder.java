package simgate;

import edu.wpi.first.wpilibj.IterativeRobotBase;
import edu.wpi.first.wpilibj.Notifier;
import edu.wpi.first.wpilibj.RobotController;
import java.nio.file.Path;
import java.util.Collection;
import org.littletonrobotics.junction.LoggedRobot;
import org.littletonrobotics.junction.Logger;
import org.littletonrobotics.junction.wpilog.WPILOGWriter;
import org.littletonrobotics.junction.wpilog.WPILOGWriter.AdvantageScopeOpenBehavior;

/** Has AdvantageKit write its log to the case's file, as well as wherever the robot sends it. */
final class LoggedRobotRecorder implements Recorder {
  /** AdvantageKit drops frames once 500 wait to be written. */
  private static final int MOST_WAITING_FRAMES = 100;

  private Collection<?> waitingFrames;
  private LoggedRobot robot;

  @Override
  public void open(Path log) throws ReflectiveOperationException {
    // If the robot sets a team number, this would start asking the team's radio for its status.
    Class<?> radio = Class.forName("org.littletonrobotics.junction.RadioLogger");
    Match.field(radio, "notifier").set(null, new Notifier(() -> {}));
    waitingFrames = (Collection<?>) Match.field(Logger.class, "receiverQueue").get(null);
    Logger.addDataReceiver(new WPILOGWriter(log.toString(), AdvantageScopeOpenBehavior.NEVER));
  }

  @Override
  public void shiftMainLoop(IterativeRobotBase made, long micros) throws IllegalAccessException {
    if (!(made instanceof LoggedRobot)) {
      throw new Ending.Mistake("The robot's class must extend TimedRobot or LoggedRobot.");
    }
    robot = (LoggedRobot) made;
    long due = RobotController.getFPGATime() + micros;
    Match.field(LoggedRobot.class, "nextCycleUs").setLong(robot, due);
  }

  @Override
  public void beforeLoop(long micros) throws InterruptedException, IllegalAccessException {
    if (!Match.field(Logger.class, "running").getBoolean(null)) {
      throw new Ending.Mistake("The robot writes no log. Call Logger.start() in simulation too.");
    }
    waitUntilAtMost(MOST_WAITING_FRAMES);
  }

  @Override
  public void record(String key, boolean value) {
    if (Logger.hasReplaySource()) {
      throw new Ending.Mistake(Ending.SELECTS_REPLAY);
    }
    // Without timing, the robot would not wait for the clock.
    robot.setUseTiming(true);
    Logger.recordOutput(key, value);
  }

  @Override
  public void close() throws InterruptedException {
    waitUntilAtMost(0);
    Logger.end();
  }

  private void waitUntilAtMost(int frames) throws InterruptedException {
    while (waitingFrames.size() > frames) {
      Thread.sleep(1);
    }
  }
}
