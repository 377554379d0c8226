/**
 * The program and its libraries as one module, to be linked into a Java runtime. Java 17 ties a class-data archive to the
 * path and the date of a jar, but to the size alone of a runtime's modules, so only this way can a package be moved.
 */
open module org.playchart {
    requires java.desktop;
    requires java.logging;
    requires java.sql;
    requires java.xml;
    requires jdk.charsets;
    requires jdk.unsupported;

    uses org.kordamp.ikonli.IkonHandler;

    provides org.kordamp.ikonli.IkonHandler with
            org.kordamp.ikonli.IkonliIkonResolver,
            org.kordamp.ikonli.feather.FeatherIkonHandler;
}
