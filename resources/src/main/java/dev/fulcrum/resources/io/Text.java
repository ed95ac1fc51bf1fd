package dev.fulcrum.resources.io;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;

/** Turns bytes into text. Jackson says which form of Unicode they are in, and any other encoding is refused. */
public final class Text {
    private static final char MARK = '\uFEFF';
    private static final int HEAD_BYTES = 16_384;

    private Text() {}

    /** The start of the text, which is enough to tell its format by; empty if it is not text. */
    public static String head(byte[] bytes) {
        try {
            return all(lenientReader(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES))));
        } catch (IOException notText) {
            return "";
        }
    }

    /** {@code name} stands for the file in messages. */
    public static String decode(byte[] bytes, String name) throws ResourceException {
        try {
            return all(reader(bytes));
        } catch (IOException e) {
            throw notUnicode(bytes, name, e);
        }
    }

    /** Decodes as it goes, and throws {@link CharacterCodingException} at a byte that is not Unicode. */
    public static Reader reader(byte[] bytes) throws IOException {
        return reader(bytes, CodingErrorAction.REPORT);
    }

    /** For a format in which only ASCII means anything, such as OBJ. */
    public static Reader lenientReader(byte[] bytes) throws IOException {
        return reader(bytes, CodingErrorAction.REPLACE);
    }

    /** Says where a {@link #reader} failed, which the reader itself does not know, since it decodes ahead. */
    public static ResourceException notUnicode(byte[] bytes, String name, IOException cause) {
        int line = 1;
        int column = 1;
        try {
            CharsetDecoder decoder = charsetOf(bytes).newDecoder();
            ByteBuffer input = ByteBuffer.wrap(bytes);
            CharBuffer output = CharBuffer.allocate(HEAD_BYTES);
            for (CoderResult result = CoderResult.OVERFLOW; result.isOverflow(); ) {
                result = decoder.decode(input, output.clear(), true);
                for (output.flip(); output.hasRemaining(); column++) {
                    if (output.get() == '\n') {
                        line++;
                        column = 0;
                    }
                }
            }
        } catch (IOException fromTheFirstByte) {
            cause.addSuppressed(fromTheFirstByte);
        }
        return new ResourceException(
                name + ": line " + line + ", column " + column
                        + ": this is not Unicode text, and may be in an older encoding such as Windows-1252 (ANSI)."
                        + " Save the file as UTF-8.",
                cause);
    }

    private static String all(Reader reader) throws IOException {
        StringWriter text = new StringWriter();
        reader.transferTo(text);
        return text.toString();
    }

    private static Reader reader(byte[] bytes, CodingErrorAction onError) throws IOException {
        Reader reader = new BufferedReader(new InputStreamReader(
                new ByteArrayInputStream(bytes), charsetOf(bytes).newDecoder().onMalformedInput(onError)));
        reader.mark(1);
        if (reader.read() != MARK) {
            reader.reset();
        }
        return reader;
    }

    private static Charset charsetOf(byte[] bytes) throws IOException {
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
        return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                .detectEncoding()
                .getJavaName());
    }
}
