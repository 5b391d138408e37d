package simgate;

import edu.wpi.first.networktables.NetworkTableInstance;
import edu.wpi.first.util.datalog.DataLogWriter;
import edu.wpi.first.wpilibj.IterativeRobotBase;
import edu.wpi.first.wpilibj.RobotController;
import edu.wpi.first.wpilibj.TimedRobot;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Logs all that the robot puts on NetworkTables, with one frame for each loop. */
final class TimedRobotRecorder implements Recorder {
  private final Map<String, Integer> entries = new HashMap<>();
  private DataLogWriter log;
  private int timestamp;

  @Override
  public void open(Path path) throws IOException {
    log = new DataLogWriter(path.toString());
    // A log has frames if it starts with this key.
    timestamp = log.start("/Timestamp", "int64");
    beforeLoop(RobotController.getFPGATime());
    NetworkTableInstance.getDefault().startEntryDataLog(log, "", "NT:");
  }

  @Override
  public void shiftMainLoop(IterativeRobotBase robot, long micros) throws IllegalAccessException {
    add(Match.field(TimedRobot.class, "m_startTimeUs"), robot, micros);
    var callbacks = (Collection<?>) Match.field(TimedRobot.class, "m_callbacks").get(robot);
    for (Object callback : callbacks) {
      add(Match.field(callback.getClass(), "expirationTime"), callback, micros);
    }
  }

  private static void add(Field field, Object owner, long micros) throws IllegalAccessException {
    field.setLong(owner, field.getLong(owner) + micros);
  }

  @Override
  public void beforeLoop(long micros) {
    log.appendInteger(timestamp, micros, micros);
  }

  @Override
  public void record(String key, boolean value) {
    log.appendBoolean(entries.computeIfAbsent(key, name -> log.start(name, "boolean")), value, 0);
  }

  /** Unlike close(), stop() is safe while a thread of the robot's still publishes. */
  @Override
  public void close() {
    log.stop();
  }
}
