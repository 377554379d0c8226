package org.playchart.system;

/** Code that differs between systems takes one of these, so that each can be tested on any. */
public enum OperatingSystem {
    LINUX,
    MACOS,
    WINDOWS;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

    static OperatingSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }
}
