package org.playchart.stage.body;

/** A number with about 32 digits: the sum of a double and of what rounding to it left over. */
record DoubleDouble(double high, double low) {
    /** 2^27 + 1, which splits a double into two halves whose products are exact. */
    private static final double SPLITTER = 134_217_729;

    static DoubleDouble of(double number) {
        return new DoubleDouble(number, 0);
    }

    /** Exact, short of overflow. */
    static DoubleDouble product(double one, double other) {
        double oneTop = top(one);
        double otherTop = top(other);
        double oneRest = one - oneTop;
        double otherRest = other - otherTop;
        double rounded = one * other;
        return new DoubleDouble(
                rounded, oneTop * otherTop - rounded + oneTop * otherRest + oneRest * otherTop + oneRest * otherRest);
    }

    DoubleDouble plus(DoubleDouble other) {
        double sum = high + other.high;
        double added = sum - high;
        return normalised(sum, (high - (sum - added)) + (other.high - added) + (low + other.low));
    }

    DoubleDouble plus(double other) {
        return plus(of(other));
    }

    DoubleDouble times(DoubleDouble other) {
        DoubleDouble product = product(high, other.high);
        return normalised(product.high, product.low + (high * other.low + low * other.high));
    }

    DoubleDouble times(double other) {
        return times(of(other));
    }

    DoubleDouble over(DoubleDouble divisor) {
        double quotient = high / divisor.high;
        return normalised(quotient, plus(divisor.times(-quotient)).high / divisor.high);
    }

    private static double top(double number) {
        double scaled = SPLITTER * number;
        return scaled - (scaled - number);
    }

    private static DoubleDouble normalised(double large, double small) {
        double sum = large + small;
        return new DoubleDouble(sum, small - (sum - large));
    }
}
