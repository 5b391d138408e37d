package org.firstinspires.ftc.teamcode.simloopexample;

/** Robot code, which an OpMode and the test both call once in each loop. Put it beside ExampleRobot.java. */
public class Autos {
    private static final double POWER = 0.6;
    private static final double SECONDS_TO_BASKET = 1.0;
    private static final double SECONDS_TO_PARK = 0.5;

    private final ExampleRobot robot;
    private final boolean scores;
    private String state = "drive";
    private double secondsInState;

    /** The name is "score" or "park". */
    public Autos(ExampleRobot robot, String name) {
        if (!name.equals("score") && !name.equals("park")) throw new IllegalArgumentException("No auto " + name);
        this.robot = robot;
        scores = name.equals("score");
    }

    public String state() {
        return state;
    }

    public void update(double seconds) {
        secondsInState += seconds;
        String next = runState();
        if (!next.equals(state)) secondsInState = 0;
        state = next;
        robot.periodic();
    }

    /** Does the work of the present state, and returns the next. */
    private String runState() {
        if (state.equals("drive")) {
            if (secondsInState < (scores ? SECONDS_TO_BASKET : SECONDS_TO_PARK)) {
                robot.drive.drive(POWER, 0, 0);
                return "drive";
            }
            robot.drive.stop();
            if (!scores) return "done";
            robot.slide.setLevel(ExampleSlide.Level.SCORE);
            return "lift";
        }
        if (state.equals("lift")) {
            if (!robot.slide.isAtTarget()) return "lift";
            robot.claw.setState(ExampleClaw.State.OPEN);
            return "open";
        }
        return state.equals("open") && secondsInState < ExampleClaw.TRAVEL_TIME_SECONDS ? "open" : "done";
    }
}
