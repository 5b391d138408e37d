package simgate;

import edu.wpi.first.wpilibj.IterativeRobotBase;
import java.nio.file.Path;

/** What differs between a TimedRobot and a LoggedRobot: who writes the log, and the main loop. */
interface Recorder {
  /** Called before the robot is made. */
  void open(Path log) throws Exception;

  /** Called after the robot is made, and before it starts. */
  void shiftMainLoop(IterativeRobotBase robot, long micros) throws Exception;

  /** Called while the robot waits for the loop that is due at this time. */
  void beforeLoop(long micros) throws Exception;

  /** Called at the end of a loop, on the robot's thread. */
  void record(String key, boolean value);

  void close() throws Exception;
}
