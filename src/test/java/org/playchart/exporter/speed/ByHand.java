package org.playchart.exporter.speed;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The workloads as a programmer would write them with a switch. Each counts its entries and exits. */
abstract class ByHand implements BooleanSupplier, LongSupplier {
    private enum Place {
        A,
        B,
        C,
        D
    }

    long entries;
    long exits;

    static BooleanSupplier of(Workload workload) {
        return switch (workload) {
            case FLAT -> new Flat();
            case NESTED -> new Nested();
            case PARALLEL -> new Parallel();
        };
    }

    @Override
    public long getAsLong() {
        return entries + exits;
    }

    private static final class Flat extends ByHand {
        private Place place = Place.A;

        @Override
        public boolean getAsBoolean() {
            place = switch (place) {
                case A -> Place.B;
                case B -> Place.C;
                case C -> Place.D;
                case D -> Place.A;
            };
            entries++;
            return true;
        }
    }

    private static final class Nested extends ByHand {
        private Place place = Place.A;

        @Override
        public boolean getAsBoolean() {
            return switch (place) {
                case A -> entries >= 0 && cross(Place.B);
                case B -> entries >= 0 && cross(Place.A);
                default -> false;
            };
        }

        private boolean cross(Place target) {
            exits++;
            exits++;
            exits++;
            exits++;
            place = target;
            entries++;
            entries++;
            entries++;
            entries++;
            return true;
        }
    }

    private static final class Parallel extends ByHand {
        private Place first = Place.A;
        private Place second = Place.A;
        private Place third = Place.A;
        private Place fourth = Place.A;

        @Override
        public boolean getAsBoolean() {
            first = toggled(first);
            second = toggled(second);
            third = toggled(third);
            fourth = toggled(fourth);
            return true;
        }

        private Place toggled(Place place) {
            entries++;
            return switch (place) {
                case A -> Place.B;
                default -> Place.A;
            };
        }
    }
}
