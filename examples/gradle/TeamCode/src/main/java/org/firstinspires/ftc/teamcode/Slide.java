package org.firstinspires.ftc.teamcode;

/** Lifts a slide to the high basket. This is the code that a change may edit. */
public class Slide {
    public static final double TARGET_INCHES = 26;
    static final double KP = 0.15;
    static final double HOLD_POWER = 0.1;

    /** The motor's power, from -1 to 1. */
    public double update(double heightInches) {
        double power = KP * (TARGET_INCHES - heightInches) + HOLD_POWER;
        return Math.max(-1, Math.min(1, power));
    }
}
