package dev.fulcrum.web.standin;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** Stands in for {@code java.text.Normalizer}. Unicode promises that normal forms never change. */
public final class Normalizer {
    /** The one form that scenes use. */
    public enum Form {
        NFC
    }

    private interface Normalizable extends JSObject {
        String normalize(String form);
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return ((Normalizable) (JSObject) JSString.valueOf(text.toString())).normalize(form.name());
    }
}
