package org.playchart.web.build;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** In the player, this static method is the body of another class's method of the same name. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
    Class<?> value();

    /** Whether the first parameter stands for {@code this}. */
    boolean instance() default false;
}
