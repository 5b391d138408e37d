package simgate;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Tells the launcher that the run is whole, or why it is not. Left to itself, a robot that crashes
 * exits with 0, and one that is stuck never exits.
 */
final class Ending {
  /** Something that the user must mend. Its message says all, so no stack is shown. */
  static final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    Mistake(String message) {
      super(message);
    }
  }

  /** The last line of a case's output. */
  static final String SUCCEEDED = "simgate: the case succeeded";

  static final String FAILED = "simgate: the case failed";

  static final String SELECTS_REPLAY =
      "Off the robot, the code selects AdvantageKit's replay. Make it select its simulation.";

  /** Wall-clock limits, far above what a busy laptop needs. */
  private static final int START_SECONDS = 120;

  private static final int LOOP_SECONDS = 30;
  private static final int LAUNCHER_MILLIS = 5000;
  private static final int SHOWN_FRAMES = 3;

  /** AdvantageKit replaces System.err. */
  private final PrintStream output = System.err;

  private final Thread robotThread = Thread.currentThread();
  private volatile Recorder log;
  private volatile int limit = START_SECONDS;
  private volatile int secondsWaited;

  /** Make it on the thread that runs the robot. */
  Ending() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::exited));
    Thread timer = new Thread(this::watch, "simgate timer");
    timer.setDaemon(true);
    timer.start();
  }

  void closeAtEnd(Recorder log) {
    this.log = log;
  }

  void noteProgress() {
    limit = LOOP_SECONDS;
    secondsWaited = 0;
  }

  /** The clock would wait for ever for a Notifier that has crashed. */
  void watchNotifiers() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      var handler = thread.getUncaughtExceptionHandler();
      if (handler != null && handler.getClass().getName().contains("wpilibj.Notifier")) {
        thread.setUncaughtExceptionHandler((crashed, error) -> crash(error));
      }
    }
  }

  void succeed() throws Exception {
    log.close();
    end(SUCCEEDED, 0);
  }

  void crash(Throwable thrown) {
    Throwable error = thrown;
    while (error.getCause() != null) {
      error = error.getCause();
    }
    if (error instanceof Mistake) {
      fail(error.getMessage());
    } else if (Arrays.toString(error.getStackTrace()).contains("findReplayLog")) {
      fail(SELECTS_REPLAY);
    } else {
      fail("The robot crashed: " + error + placeOf(error.getStackTrace()));
    }
  }

  /** Never returns, so only the first reason is given. What the log has so far is kept. */
  synchronized void fail(String reason) {
    Thread closer = new Thread(this::closeQuietly);
    closer.start();
    try {
      closer.join(5000);
    } catch (InterruptedException interrupted) {
      // It ends either way.
    }
    // Holding both streams keeps a robot that prints in a loop from burying the reason.
    synchronized (System.out) {
      synchronized (output) {
        output.println(reason);
        end(FAILED, 1);
      }
    }
  }

  /** The launcher kills the JVM, since WPILib can crash as it exits under a running robot. */
  private synchronized void end(String lastLine, int code) {
    output.println(lastLine);
    try {
      Thread.sleep(LAUNCHER_MILLIS);
    } catch (InterruptedException interrupted) {
      // It ends either way.
    }
    Runtime.getRuntime().halt(code);
  }

  private void closeQuietly() {
    try {
      log.close();
    } catch (Exception notOpen) {
      // The reason for the failure matters more.
    }
  }

  private void exited() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      if (Arrays.toString(stack).contains("java.lang.Runtime.exit")) {
        fail("The robot called System.exit before autonomous was over." + placeOf(stack));
      }
    }
    fail("The robot was stopped before autonomous was over.");
  }

  /** Counts its own wakings, not the time, so that a laptop may sleep. */
  private void watch() {
    try {
      while (++secondsWaited <= limit) {
        Thread.sleep(1000);
      }
    } catch (InterruptedException interrupted) {
      return;
    }
    fail(
        "The robot is stuck: no loop ended in "
            + limit
            + " s. Look for an endless loop, or a wait for the clock, which stands still within a"
            + " loop."
            + placeOf(stuckStack()));
  }

  /** That of a Notifier in the middle of its callback, or else the main loop's. */
  private StackTraceElement[] stuckStack() {
    for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
      String stack = Arrays.toString(thread.getValue());
      if (stack.contains("wpilibj.Notifier.") && !stack.contains("waitForNotifierAlarm")) {
        return thread.getValue();
      }
    }
    return robotThread.getStackTrace();
  }

  /** The innermost lines outside Java and WPILib, which are most likely the team's own. */
  private static String placeOf(StackTraceElement[] stack) {
    String libraries = "(java|jdk|sun|simgate|edu.wpi|.*\\.junction)\\..*|.*\\$\\$Lambda.*";
    List<StackTraceElement> own =
        Arrays.stream(stack).filter(frame -> !frame.getClassName().matches(libraries)).toList();
    List<StackTraceElement> shown = own.isEmpty() ? List.of(stack) : own;
    StringBuilder place = new StringBuilder();
    for (StackTraceElement frame : shown.subList(0, Math.min(shown.size(), SHOWN_FRAMES))) {
      place.append("\n  at ").append(frame.toString().replace("app//", ""));
    }
    return place.toString();
  }
}
