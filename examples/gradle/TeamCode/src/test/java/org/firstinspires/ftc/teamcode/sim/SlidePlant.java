package org.firstinspires.ftc.teamcode.sim;

import java.util.Random;

/** The slide's physics. The seed decides how stiff its rails are, and the encoder's noise. */
public class SlidePlant {
    private final Random random;
    private final double volts;
    private final double inchesPerSecondPerVolt;
    private double speed;
    private double height;

    public SlidePlant(double volts, long seed) {
        // Random gives nearly the same first numbers for seeds such as 1 and 2, so the seed is stirred.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.volts = volts;
        this.inchesPerSecondPerVolt = 3 + 0.15 * random.nextGaussian();
    }

    public void step(double power, double seconds) {
        double steadySpeed = (power * volts - 1.2) * inchesPerSecondPerVolt;
        speed += (steadySpeed - speed) * seconds / 0.05;
        height = Math.max(0, height + speed * seconds);
    }

    public double height() {
        return height;
    }

    public double encoder() {
        return height + 0.03 * random.nextGaussian();
    }
}
