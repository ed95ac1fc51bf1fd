package dev.fulcrum.resources.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Decodes text however an editor saved it. */
public final class Text {
    private Text() {}

    /** Reads UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Windows-1252. */
    public static String decode(byte[] bytes) {
        String text = decodeWithMark(bytes);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String decodeWithMark(byte[] bytes) {
        if (bytes.length >= 2) {
            // Our formats start with an ASCII character, so without a mark its zero byte tells the order.
            int first = bytes[0] & 0xFF;
            int second = bytes[1] & 0xFF;
            if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
                return new String(bytes, UTF_16LE);
            }
            if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
                return new String(bytes, UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
