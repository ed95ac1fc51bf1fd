package dev.fulcrum.app.cli;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Words;
import java.io.File;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Results as the JUnit XML that CI servers read: a suite for each scene, and a case for its validity and each check. */
final class JunitReport {
    private JunitReport() {}

    static String of(List<CheckedScene> scenes) {
        StringBuilder xml =
                new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"fulcrum check\""
                        + totals(scenes) + ">\n");
        for (CheckedScene scene : scenes) {
            String name = scene.title().replace(File.separatorChar, '/');
            xml.append("  <testsuite" + attribute("name", name) + totals(List.of(scene)) + ">\n");
            xml.append(testCase(name, "The scene is valid", "error", scene.refusal()));
            for (CheckResult result : scene.results()) {
                xml.append(testCase(
                        name, Words.title(result.check()), "failure", result.passed() ? null : Words.outcome(result)));
            }
            xml.append("  </testsuite>\n");
        }
        return xml.append("</testsuites>\n").toString();
    }

    private static String totals(List<CheckedScene> scenes) {
        return attribute(
                        "tests",
                        scenes.stream()
                                .mapToInt(scene -> 1 + scene.results().size())
                                .sum())
                + attribute(
                        "failures",
                        scenes.stream().mapToLong(CheckedScene::failures).sum())
                + attribute(
                        "errors",
                        scenes.stream().filter(scene -> scene.refusal() != null).count())
                + attribute(
                        "time",
                        String.format(
                                Locale.ROOT,
                                "%.3f",
                                scenes.stream()
                                        .mapToDouble(CheckedScene::seconds)
                                        .sum()));
    }

    private static String testCase(String suite, String name, String element, @Nullable String message) {
        String start = "    <testcase" + attribute("classname", suite) + attribute("name", name);
        return message == null
                ? start + "/>\n"
                : start + ">\n      <" + element + attribute("message", message) + ">" + escape(message) + "</"
                        + element + ">\n    </testcase>\n";
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + escape(value.toString()) + '"';
    }

    /** XML cannot hold most control characters or half a surrogate pair even when escaped, so those become U+FFFD. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(letter -> {
            if ("<>&\"\t\n\r".indexOf(letter) >= 0) {
                escaped.append("&#").append(letter).append(';');
            } else {
                boolean allowed = letter >= ' '
                        && Character.getType(letter) != Character.SURROGATE
                        && letter != 0xFFFE
                        && letter != 0xFFFF;
                escaped.appendCodePoint(allowed ? letter : 0xFFFD);
            }
        });
        return escaped.toString();
    }
}
