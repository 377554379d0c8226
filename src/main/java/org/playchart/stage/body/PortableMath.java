package org.playchart.stage.body;

/**
 * Functions on which Java and browsers disagree, made of the four operations on which they agree. Each looks up the
 * nearest point of a table and corrects it with a short series, in twice a double's precision, so that nearly every
 * result is the double nearest to the truth.
 */
public final class PortableMath {
    /** In a full turn. */
    private static final int STEPS = 256;

    private static final int QUARTER = STEPS / 4;

    /** The angle of one step, as three doubles. */
    private static final double STEP = Math.PI / (2 * QUARTER);

    private static final double STEP_REST = 1.2246467991473532e-16 / (2 * QUARTER);
    private static final double STEP_LAST = -2.9947698097183397e-33 / (2 * QUARTER);

    /** In one doubling. */
    private static final int POWER_STEPS = 64;

    private static final DoubleDouble POWER_STEP =
            new DoubleDouble(0.6931471805599453 / POWER_STEPS, 2.3190468138462996e-17 / POWER_STEPS);

    /** Beyond this many radians, steps cannot be counted exactly. */
    private static final double LARGEST_ANGLE = 1e12;

    private static final int SERIES_TERMS = 36;
    private static final DoubleDouble[] SINES = new DoubleDouble[STEPS];
    private static final DoubleDouble[] POWERS = new DoubleDouble[POWER_STEPS];

    static {
        for (int step = 0; step <= QUARTER; step++) {
            DoubleDouble sine = step == QUARTER ? DoubleDouble.of(1) : sineSeries(angleOf(step));
            SINES[(STEPS - step) % STEPS] = sine.times(-1);
            SINES[2 * QUARTER + step] = sine.times(-1);
            SINES[2 * QUARTER - step] = sine;
            SINES[step] = sine;
        }
        for (int step = 0; step < POWER_STEPS; step++) {
            POWERS[step] = powerSeries(POWER_STEP.times(step));
        }
    }

    private PortableMath() {}

    public static double sin(double radians) {
        return radians == 0 ? radians : sine(radians, 0);
    }

    public static double cos(double radians) {
        return sine(radians, QUARTER);
    }

    /** As {@link Math#atan2}, also for zeros and infinities. */
    public static double atan2(double y, double x) {
        double size = Math.max(Math.abs(x), Math.abs(y));
        if (Double.isNaN(size)) {
            return size;
        }
        double scale = size > 0x1p500 ? 0x1p-600 : size < 0x1p-500 ? 0x1p600 : 1;
        double across = Double.isInfinite(size) ? (Double.isInfinite(x) ? Math.signum(x) : 0) : x * scale;
        double up = Double.isInfinite(size) ? (Double.isInfinite(y) ? 1 : 0) : Math.abs(y) * scale;
        double angle = up == 0 ? (isNegative(x) ? Math.PI : 0) : upperAngle(up, across);
        return isNegative(y) ? -1 * angle : angle;
    }

    public static double exp(double power) {
        if (!(Math.abs(power) < 800)) {
            return power < 0 ? 0 : power * Double.POSITIVE_INFINITY;
        }
        int steps = (int) Math.floor(power / POWER_STEP.high() + 0.5);
        DoubleDouble rest = POWER_STEP.times(-steps).plus(power);
        double r = rest.high();
        double tail = r * r * (1 / 2.0 + r * (1 / 6.0 + r * (1 / 24.0 + r * (1 / 120.0 + r * (1 / 720.0 + r / 5040)))));
        double fraction = POWERS[Math.floorMod(steps, POWER_STEPS)]
                .times(rest.plus(tail).plus(1))
                .high();
        int doublings = Math.floorDiv(steps, POWER_STEPS);
        return fraction * twoTo(doublings / 2) * twoTo(doublings - doublings / 2);
    }

    /** The sine of an angle that is turned on by so many steps. */
    private static double sine(double radians, int turn) {
        double angle = Math.abs(radians) > LARGEST_ANGLE ? radians % (2 * Math.PI) : radians;
        double steps = Math.floor(angle / STEP + 0.5);
        DoubleDouble whole = DoubleDouble.product(-steps, STEP);
        DoubleDouble rest = DoubleDouble.of(angle + whole.high())
                .plus(whole.low())
                .plus(DoubleDouble.product(-steps, STEP_REST))
                .plus(-steps * STEP_LAST);
        double square = rest.high() * rest.high();
        double sineTail = -rest.high() * square * (1 / 6.0 - square * (1 / 120.0 - square / 5040));
        double cosineTail = -square * (1 / 2.0 - square * (1 / 24.0 - square * (1 / 720.0 - square / 40_320)));
        DoubleDouble sine = tabled((long) steps + turn);
        DoubleDouble cosine = tabled((long) steps + turn + QUARTER);
        return sine.plus(cosine.times(rest))
                .plus(sine.high() * cosineTail + cosine.high() * sineTail)
                .high();
    }

    /** Turns the vector back by the nearest step, which leaves an angle whose tangent is small. */
    private static double upperAngle(double y, double x) {
        double slope = Math.min(y, Math.abs(x)) / Math.max(y, Math.abs(x));
        // A parabola that is within a quarter of a step of the arc tangent.
        int octant = (int) (slope * (Math.PI / 4 + 0.28 * (1 - slope)) / STEP + 0.5);
        int quadrant = y > Math.abs(x) ? QUARTER - octant : octant;
        int steps = x < 0 ? 2 * QUARTER - quadrant : quadrant;
        DoubleDouble sine = tabled(steps);
        DoubleDouble cosine = tabled(steps + QUARTER);
        DoubleDouble tangent =
                cosine.times(y).plus(sine.times(-x)).over(cosine.times(x).plus(sine.times(y)));
        double square = tangent.high() * tangent.high();
        double tail = -tangent.high()
                * square
                * (1 / 3.0 - square * (1 / 5.0 - square * (1 / 7.0 - square * (1 / 9.0 - square / 11))));
        return angleOf(steps).plus(tangent).plus(tail).high();
    }

    private static DoubleDouble angleOf(int steps) {
        return new DoubleDouble(STEP, STEP_REST).times(steps);
    }

    private static DoubleDouble tabled(long steps) {
        return SINES[(int) (steps & (STEPS - 1))];
    }

    private static DoubleDouble sineSeries(DoubleDouble angle) {
        DoubleDouble sum = angle;
        DoubleDouble term = angle;
        for (int order = 3; order < SERIES_TERMS; order += 2) {
            term = term.times(angle).times(angle).over(DoubleDouble.of(order * (1.0 - order)));
            sum = sum.plus(term);
        }
        return sum;
    }

    private static DoubleDouble powerSeries(DoubleDouble power) {
        DoubleDouble sum = DoubleDouble.of(1);
        DoubleDouble term = sum;
        for (int order = 1; order < SERIES_TERMS; order++) {
            term = term.times(power).over(DoubleDouble.of(order));
            sum = sum.plus(term);
        }
        return sum;
    }

    private static boolean isNegative(double number) {
        return Double.doubleToLongBits(number) < 0;
    }

    private static double twoTo(int power) {
        return Double.longBitsToDouble((1023L + power) << 52);
    }
}
