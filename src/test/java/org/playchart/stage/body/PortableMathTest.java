package org.playchart.stage.body;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private static final int TRIES = 50_000;
    private static final List<Double> EDGES = List.of(
            0.0,
            -0.0,
            1.0,
            -1.0,
            1e-300,
            -1e-300,
            Double.MIN_VALUE,
            1e300,
            -1e300,
            Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.NaN);

    @Test
    void eachFunctionIsWithinOneDigitOfJavas() {
        agrees((x, unused) -> PortableMath.sin(x), (x, unused) -> StrictMath.sin(x));
        agrees((x, unused) -> PortableMath.cos(x), (x, unused) -> StrictMath.cos(x));
        agrees((x, unused) -> PortableMath.exp(x), (x, unused) -> StrictMath.exp(x));
        agrees(PortableMath::atan2, StrictMath::atan2);
    }

    @Test
    void theEightDirectionsAreExactlyAsTheyAlwaysWere() {
        for (int degrees = -720; degrees <= 720; degrees += 45) {
            double angle = Math.toRadians(degrees);
            assertThat(PortableMath.sin(angle)).isEqualTo(StrictMath.sin(angle));
            assertThat(PortableMath.cos(angle)).isEqualTo(StrictMath.cos(angle));
        }
    }

    @Test
    void zerosAndInfinitiesAreAsInJava() {
        for (double x : EDGES) {
            near(PortableMath.exp(x), StrictMath.exp(x), "exp " + x);
            EDGES.forEach(y -> near(PortableMath.atan2(y, x), StrictMath.atan2(y, x), "atan2 " + y + " " + x));
            if (Math.abs(x) <= 1 || !Double.isFinite(x)) {
                near(PortableMath.sin(x), StrictMath.sin(x), "sin " + x);
                near(PortableMath.cos(x), StrictMath.cos(x), "cos " + x);
            } else {
                assertThat(PortableMath.sin(x)).isBetween(-1.0, 1.0);
            }
        }
    }

    private static void agrees(DoubleBinaryOperator ours, DoubleBinaryOperator javas) {
        Random random = new Random(1);
        int same = 0;
        for (int i = 0; i < TRIES; i++) {
            double x = random.nextGaussian() * Math.pow(10, random.nextInt(-3, 4));
            double y = random.nextGaussian() * Math.pow(10, random.nextInt(-3, 4));
            if (ours.applyAsDouble(x, y) == javas.applyAsDouble(x, y)) {
                same++;
            } else {
                near(ours.applyAsDouble(x, y), javas.applyAsDouble(x, y), x + " " + y);
            }
        }
        assertThat(same).isGreaterThan(TRIES * 3 / 4);
    }

    /** Neighbouring doubles have neighbouring bits, and the two zeros do not. */
    private static void near(double ours, double javas, String what) {
        assertThat(Double.doubleToLongBits(ours))
                .as(what)
                .isBetween(
                        Double.doubleToLongBits(javas) - (Double.compare(javas, -0.0) == 0 ? 0 : 1),
                        Double.doubleToLongBits(javas) + 1);
    }
}
