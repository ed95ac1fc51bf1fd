package dev.fulcrum.scripting;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scripting.ScriptMessage.Level;
import dev.fulcrum.scripting.sandbox.ScriptFailure;
import dev.fulcrum.simulation.DebugLine;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The console, and lines drawn in the viewport. */
final class OutputApi {
    private static final List<String> STYLE = List.of("color", "seconds");
    private static final Map<String, Integer> COLOURS = Map.of(
            "red", 0xF85149, "green", 0x3FB950, "blue", 0x58A6FF, "yellow", 0xE3B341, "orange", 0xF0883E, "purple",
            0xBC8CFF, "cyan", 0x39C5CF, "white", 0xFFFFFF, "black", 0x000000, "gray", 0x8B949E);
    private static final int CIRCLE_LINES = 32;

    private OutputApi() {}

    static void installConsole(Members console) {
        console.action("log", call -> print(call, Level.LOG));
        console.action("info", call -> print(call, Level.LOG));
        console.action("warn", call -> print(call, Level.WARNING));
        console.action("error", call -> print(call, Level.WARNING));
    }

    static void installDebug(Members debug) {
        debug.action("drawLine", call -> draw(call, List.of(call.vector(0), call.vector(1))));
        debug.action(
                "drawBox", call -> draw(call, box(call.vector(0), call.vector(1).times(0.5))));
        debug.action(
                "drawCircle", call -> draw(call, circle(call.vector(0), call.number(1), call.dimensionOfVector(0))));
    }

    private static void print(Call call, Level level) {
        String text = Stream.of(call.from(0))
                .map(new Printing(call.sandbox)::describe)
                .collect(Collectors.joining(" "));
        call.sandbox.budget().spend(1000L + text.length());
        call.host.log.say(level, call.host.current(), ScriptFailure.here(text));
    }

    /** Each two points are the ends of a line. */
    private static void draw(Call call, List<Vec3> ends) {
        Map<?, ?> style = call.options(2, STYLE);
        int colour = colour(style.get("color") == null ? "yellow" : Kind.TEXT.decode(style.get("color")));
        double seconds = style.get("seconds") == null ? 0 : Kind.NUMBER.decode(style.get("seconds"));
        Dimension dimension = call.dimensionOfVector(0);
        call.sandbox.budget().spend(10L * ends.size());
        for (int i = 0; i < ends.size(); i += 2) {
            call.world.drawLine(new DebugLine(dimension, ends.get(i), ends.get(i + 1), 0xFF00_0000 | colour), seconds);
        }
    }

    private static int colour(String name) {
        Integer known = name.matches("#\\p{XDigit}{6}")
                ? Integer.valueOf(name.substring(1), 16)
                : COLOURS.get(name.toLowerCase(Locale.ROOT));
        if (known == null) {
            throw new BadValueException(
                    "There is no colour \"" + name + "\".",
                    "Write #rrggbb, or one of " + new TreeSet<>(COLOURS.keySet()) + ".");
        }
        return known;
    }

    /** A corner's bits say on which side of each axis it is, and an edge joins two that differ in one. */
    private static List<Vec3> box(Vec3 centre, Vec3 half) {
        int corners = half.z() == 0 ? 4 : 8;
        return IntStream.range(0, corners)
                .flatMap(corner -> IntStream.of(1, 2, 4)
                        .filter(bit -> bit < corners && (corner & bit) == 0)
                        .flatMap(bit -> IntStream.of(corner, corner | bit)))
                .mapToObj(corner -> centre.plus(
                        half.times(new Vec3((corner & 1) * 2 - 1, (corner & 2) - 1, (corner & 4) * 0.5 - 1))))
                .toList();
    }

    /** In 3D, one about each axis. */
    private static List<Vec3> circle(Vec3 centre, double radius, Dimension dimension) {
        List<Vec2> flat = IntStream.range(1, 2 * CIRCLE_LINES + 1)
                .map(i -> i / 2)
                .mapToObj(i -> new Vec2(radius, 0).rotated(360.0 * i / CIRCLE_LINES))
                .toList();
        Stream<Vec3> others = Stream.concat(
                flat.stream().map(at -> new Vec3(at.x(), 0, at.y())),
                flat.stream().map(at -> new Vec3(0, at.x(), at.y())));
        return Stream.concat(flat.stream().map(Vec2::toVec3), dimension == Dimension.THREE_D ? others : Stream.empty())
                .map(centre::plus)
                .toList();
    }
}
