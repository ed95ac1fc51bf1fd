package dev.fulcrum.scripting.sandbox;

import java.util.List;

/** What a saved value is. Those from {@link #OBJECT} on have a body, which comes after the value that first names them. */
enum Tag {
    NULL,
    UNDEFINED,
    FALSE,
    TRUE,
    NUMBER,
    STRING,
    BUILT_IN,
    HANDLE,
    SEEN,
    OBJECT,
    ARRAY,
    MAP,
    SET,
    REG_EXP,
    FUNCTION,
    ACTIVATION,
    BLOCK;
    static final List<Tag> ALL = List.of(values());
}
