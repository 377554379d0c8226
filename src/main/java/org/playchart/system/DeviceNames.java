package org.playchart.system;

import java.util.regex.Pattern;

/** The names that Windows keeps for devices, in any folder and with any extension. What is written to one is lost. */
public final class DeviceNames {
    private static final Pattern RESERVED = Pattern.compile("(?is)(con|prn|aux|nul|(com|lpt)[\\d¹²³]) *(\\..*)?");

    private DeviceNames() {}

    public static boolean isReserved(String fileName) {
        return RESERVED.matcher(fileName).matches();
    }
}
