package org.firstinspires.ftc.teamcode;

/** Lifts a slide to a basket. This is the code that a change may edit. */
public class Slide {
    static final double LOW_INCHES = 14;
    static final double HIGH_INCHES = 26;
    static final double KP = 0.15;
    static final double HOLD_POWER = 0.1;

    private final double targetInches;

    /** The auto is "lowBasket" or "highBasket". */
    public Slide(String auto) {
        targetInches = auto.equals("lowBasket") ? LOW_INCHES : HIGH_INCHES;
    }

    /** The motor's power, from -1 to 1. */
    public double update(double heightInches) {
        double power = KP * (targetInches - heightInches) + HOLD_POWER;
        return Math.max(-1, Math.min(1, power));
    }
}
