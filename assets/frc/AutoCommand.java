package simgate;

import edu.wpi.first.wpilibj.DriverStation;
import edu.wpi.first.wpilibj2.command.Command;
import edu.wpi.first.wpilibj2.command.CommandScheduler;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Tells whether the autonomous command has run to its end. That command is what autonomousInit()
 * schedules; or else what a trigger schedules in the first loop, other than a default command.
 */
final class AutoCommand implements BooleanSupplier {
  private final Set<Command> fromInit = new HashSet<>();
  private final Set<Command> fromTriggers = new HashSet<>();
  private final Set<Command> finished = new HashSet<>();
  private boolean isFirstLoopOver;

  AutoCommand() {
    CommandScheduler scheduler = CommandScheduler.getInstance();
    scheduler.onCommandInitialize(this::started);
    scheduler.onCommandInterrupt(this::interrupted);
    scheduler.onCommandFinish(this::ended);
  }

  /** Asked at the end of every loop. */
  @Override
  public boolean getAsBoolean() {
    isFirstLoopOver |= DriverStation.isEnabled();
    Set<Command> auto = fromInit.isEmpty() ? fromTriggers : fromInit;
    return !auto.isEmpty() && finished.containsAll(auto);
  }

  private void started(Command command) {
    if (isFirstLoopOver || DriverStation.isDisabled()) {
      return;
    }
    if (isInAutonomousInit()) {
      fromInit.add(command);
    } else if (!isDefault(command)) {
      fromTriggers.add(command);
    }
  }

  /** One that is replaced at once was not the auto. One that is cut short later has not ended. */
  private void interrupted(Command command) {
    if (!isFirstLoopOver) {
      fromInit.remove(command);
      fromTriggers.remove(command);
    }
  }

  private void ended(Command command) {
    if (fromInit.contains(command) || fromTriggers.contains(command)) {
      finished.add(command);
    }
  }

  private static boolean isDefault(Command command) {
    return command.getRequirements().stream().anyMatch(it -> it.getDefaultCommand() == command);
  }

  private static boolean isInAutonomousInit() {
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("autonomousInit")));
  }
}
