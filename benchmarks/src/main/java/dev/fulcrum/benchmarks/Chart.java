package dev.fulcrum.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Draws the comparison as bars. Each scene has a scale of its own, on which its slowest engine fills the width. */
final class Chart {
    private static final int LINE = 16;
    private static final int BARS_START = 250;
    private static final int BARS_WIDTH = 420;

    private Chart() {}

    static String svg(List<Comparison.Row> rows, String highlighted) {
        StringBuilder body = new StringBuilder();
        int y = LINE;
        for (List<Comparison.Row> group : rows.stream()
                .collect(Collectors.groupingBy(Comparison.Row::scene, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            double slowest = group.stream()
                    .mapToDouble(Comparison.Row::milliseconds)
                    .max()
                    .orElseThrow();
            body.append(text(8, y, group.get(0).scene()));
            for (Comparison.Row row : group) {
                int width = (int) Math.ceil(BARS_WIDTH * row.milliseconds() / slowest);
                body.append(text(160, y, row.engine()));
                body.append(String.format(
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"12\" fill=\"%s\"/>%n",
                        BARS_START, y - 10, width, row.engine().equals(highlighted) ? "#0969da" : "#afb8c1"));
                body.append(text(BARS_START + width + 6, y, String.format("%.2f ms", row.milliseconds())));
                y += LINE;
            }
            y += LINE / 2;
        }
        return String.format(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"760\" height=\"%d\" font-family=\"sans-serif\" font-size=\"12\">%n"
                        + "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>%n%s</svg>%n",
                y, body);
    }

    private static String text(int x, int y, String words) {
        return String.format(
                "<text x=\"%d\" y=\"%d\">%s</text>%n",
                x, y, words.replace("&", "&amp;").replace("<", "&lt;"));
    }
}
