package dev.fulcrum.resources.json;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The space and comments between two entries of an object or array, shared out between them.
 *
 * @param beforeComma what stands between the earlier entry and its comma
 * @param trail the rest of the earlier entry's line
 * @param lead all else, which belongs to the later entry
 */
record Gap(String beforeComma, boolean hasComma, String trail, String lead) {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?://|#)[^\\r\\n]*");
    private static final Pattern TOKEN = Pattern.compile(COMMENT.pattern() + "|[,\\r\\n]");
    private static final Pattern BLANK_LINE = Pattern.compile("\\r?\\n[ \\t]*\\r?\\n");

    /** {@code isLast} if a closing bracket follows. */
    static Gap of(String text, boolean isLast) {
        int comma = -1;
        int lineEnd = -1;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            char first = text.charAt(token.start());
            if (first == ',') {
                comma = token.start();
            } else if (lineEnd < 0 && (first == '\r' || first == '\n')) {
                lineEnd = token.start();
            }
        }
        if (lineEnd >= 0 && comma > lineEnd) {
            return new Gap(
                    "", true, text.substring(0, lineEnd), text.substring(lineEnd, comma) + text.substring(comma + 1));
        }
        int split = lineEnd >= 0 ? lineEnd : isLast ? text.stripTrailing().length() : comma + 1;
        return new Gap(
                text.substring(0, Math.max(0, comma)),
                comma >= 0,
                text.substring(comma + 1, split),
                text.substring(split));
    }

    /** The comments in text that holds no strings. */
    static List<String> comments(String text) {
        return COMMENT.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Whether whatever followed on the same line would be part of a comment. */
    static boolean endsInLineComment(String text) {
        return COMMENT.matcher(text)
                .results()
                .anyMatch(comment ->
                        comment.end() == text.length() && !comment.group().startsWith("/*"));
    }

    /** The white space that the lead starts with. */
    String space() {
        return lead.substring(0, lead.length() - lead.stripLeading().length());
    }

    /** The comments of the lead that a blank line sets apart from the entry: they are about more than it. */
    String heading() {
        List<MatchResult> comments = COMMENT.matcher(lead).results().toList();
        for (int i = comments.size() - 1; i >= 0; i--) {
            int end = comments.get(i).end();
            int next = i + 1 < comments.size() ? comments.get(i + 1).start() : lead.length();
            if (BLANK_LINE.matcher(lead).region(end, next).find()) {
                return lead.substring(0, end);
            }
        }
        return "";
    }
}
