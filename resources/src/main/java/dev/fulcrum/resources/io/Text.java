package dev.fulcrum.resources.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** Decodes text however an editor saved it: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252. */
public final class Text {
    private static final String MARK = "\uFEFF";

    private static final int HEAD_BYTES = 16_384;

    private Text() {}

    /** The start of the text, which is enough to tell its format by. */
    public static String head(byte[] bytes) {
        return decode(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)));
    }

    public static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        int start = markLength(bytes, charset);
        return new String(bytes, start, bytes.length - start, charset);
    }

    /** Decodes as it goes, so that a large file is never held twice. */
    public static Reader reader(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        int start = markLength(bytes, charset);
        return new InputStreamReader(new ByteArrayInputStream(bytes, start, bytes.length - start), charset);
    }

    private static int markLength(byte[] bytes, Charset charset) {
        byte[] mark = MARK.getBytes(charset);
        return charset.newEncoder().canEncode(MARK) && Arrays.equals(mark, Arrays.copyOf(bytes, mark.length))
                ? mark.length
                : 0;
    }

    /** Our formats start with an ASCII character, so without a mark its zero bytes tell the width and the order. */
    private static Charset charsetOf(byte[] bytes) {
        int first = bytes.length > 0 ? bytes[0] & 0xFF : 1;
        int second = bytes.length > 1 ? bytes[1] & 0xFF : 1;
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0 ? Charset.forName("UTF-32LE") : UTF_16LE;
        }
        if (first == 0 || (first == 0xFE && second == 0xFF)) {
            return second == 0 ? Charset.forName("UTF-32BE") : UTF_16BE;
        }
        // The mark decides, since a head may end in the middle of a character.
        return (first == 0xEF && second == 0xBB) || isUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer scratch = CharBuffer.allocate(8192);
        CoderResult result;
        do {
            result = decoder.decode(input, scratch.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }
}
