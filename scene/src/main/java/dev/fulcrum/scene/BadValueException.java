package dev.fulcrum.scene;

/** A value, path or file that cannot be used, with what to do about it. */
public class BadValueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String remedy;

    /** Both are whole sentences. */
    public BadValueException(String reason, String remedy) {
        super(reason + " " + remedy);
        this.reason = reason;
        this.remedy = remedy;
    }

    public String reason() {
        return reason;
    }

    public String remedy() {
        return remedy;
    }
}
