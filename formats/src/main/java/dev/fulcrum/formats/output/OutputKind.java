package dev.fulcrum.formats.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fulcrum.resources.io.Stamp;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A kind of file that commands write, told by how its content starts. Those that people also author carry a stamp, or
 * say in another way that Fulcrum made them.
 */
public enum OutputKind {
    SCENE("a scene", Stamp.JSON, "\\bentities\\b"),
    COMMENTED_SCENE("a scene", Stamp.COMMENT, "\\bentities\\b"),
    COLLIDER("a collider", Stamp.JSON, "\\b(shape|points|parts)\\b"),
    B2D_JSON("a b2dJson world", Stamp.JSON, "\"(body|allowSleep)\""),
    GODOT("a Godot scene", Stamp.GODOT, "^\\[gd_scene"),
    GLB("a GLB file that Fulcrum exported", null, "(?s)^glTF.{16}\\{\"asset\": \\{[^}]*\"generator\": \"Fulcrum\""),
    TRACE("a trace", null, "^\\{\"step\": ?0,"),
    JUNIT("a JUnit report", null, "^(<\\?xml[^>]*>)?\\s*<testsuite"),
    SWEEP("a sweep's table", null, "^[^\n]*/[^\n]*,error\r?\n"),
    PNG("a PNG picture", null, "^\\x89PNG"),
    GIF("a GIF picture", null, "^GIF8"),
    SCHEMA("one of Fulcrum's schemas", null, "\"\\$schema\": \"[^\"]*\",\\s*\"title\": \"Fulcrum "),
    REFERENCE("the reference page", null, "^# Component and settings reference");

    final String noun;
    final @Nullable Stamp stamp;
    private final Pattern signature;

    OutputKind(String noun, @Nullable Stamp stamp, String signature) {
        this.noun = noun;
        this.stamp = stamp;
        this.signature = Pattern.compile(signature);
    }

    boolean begins(byte[] head) {
        return signature.matcher(new String(head, ISO_8859_1)).find();
    }
}
