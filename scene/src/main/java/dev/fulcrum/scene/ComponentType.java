package dev.fulcrum.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A named list of fields: a kind of component, or a record such as the settings. Types compare by identity. */
public final class ComponentType {
    /** What a type is for, which is also its heading in menus. */
    public enum Role {
        TRANSFORM,
        BODY,
        /** Has a shape, a material and a filter. */
        COLLIDER,
        JOINT,
        EFFECTOR,
        GAMEPLAY,
        ART,
        /** Tells the editor how to lay other entities out. No engine or export needs it. */
        LAYOUT,
        /** Not put on entities. */
        RECORD
    }

    /** Every component but a transform has this field. */
    public static final Field<Boolean> ENABLED =
            Field.flag("enabled", true).help("Off: as if the component were not there.");

    private final String name;
    private final Role role;
    private final Dimension dimension;
    private final boolean repeatable;
    private final String help;
    private final List<Field<?>> fields;
    private final Field<?>[] fieldArray;
    /** A hash table of the fields' indices by {@link Field#serial}, with -1 in the gaps. */
    private final int[] indexBySerial;

    private final Map<String, Integer> indexByKey = new HashMap<>();
    private final Component empty;
    final Slot firstSlot = new Slot(this, 0);
    private final int since;

    private ComponentType(
            String name,
            Role role,
            Dimension dimension,
            boolean repeatable,
            String help,
            List<Field<?>> fields,
            int since) {
        this.since = since;
        this.name = name;
        this.role = role;
        this.dimension = dimension;
        this.repeatable = repeatable;
        this.help = help;
        this.fields = List.copyOf(fields);
        fieldArray = fields.toArray(Field<?>[]::new);

        indexBySerial = new int[4 * Integer.highestOneBit(fieldArray.length + 1)];
        Arrays.fill(indexBySerial, -1);
        for (int i = fieldArray.length - 1; i >= 0; i--) {
            indexBySerial[probe(fieldArray[i])] = i;
        }
        fields.forEach(field -> indexByKey.put(field.key(), indexByKey.size()));
        empty = new Component(this, new Object[fields.size()], Map.of(), null);
    }

    /** A component of which an entity has at most one. */
    public static ComponentType single(String name, Role role, Dimension dimension, String help, Field<?>... fields) {
        return new ComponentType(
                name, role, dimension, false, help, withEnabled(role, fields), Scene.FIRST_FORMAT_VERSION);
    }

    /** A component of which an entity may have several. */
    public static ComponentType repeatable(
            String name, Role role, Dimension dimension, String help, Field<?>... fields) {
        return new ComponentType(
                name, role, dimension, true, help, withEnabled(role, fields), Scene.FIRST_FORMAT_VERSION);
    }

    public static ComponentType record(String name, String help, Field<?>... fields) {
        return new ComponentType(
                name, Role.RECORD, Dimension.ANY, false, help, List.of(fields), Scene.FIRST_FORMAT_VERSION);
    }

    /** This declaration, for a type that a later version of the file format brought. */
    public ComponentType since(int formatVersion) {
        return new ComponentType(name, role, dimension, repeatable, help, fields, formatVersion);
    }

    /** The first version of the file format that has it. */
    public int since() {
        return since;
    }

    private static List<Field<?>> withEnabled(Role role, Field<?>[] fields) {
        List<Field<?>> all = new ArrayList<>(List.of(fields));
        if (role != Role.TRANSFORM) {
            all.add(0, ENABLED);
        }
        return all;
    }

    public String name() {
        return name;
    }

    /** The name as people read it: "Box Collider 2D". */
    public String label() {
        return name.replaceAll("(?<=[a-z])(?=[A-Z0-9])", " ");
    }

    public Role role() {
        return role;
    }

    public Dimension dimension() {
        return dimension;
    }

    public boolean isRepeatable() {
        return repeatable;
    }

    public String help() {
        return help;
    }

    public List<Field<?>> fields() {
        return fields;
    }

    public List<String> keys() {
        return fields.stream().map(Field::key).toList();
    }

    public Optional<Field<?>> field(String key) {
        return Optional.ofNullable(indexByKey.get(key)).map(fields::get);
    }

    public boolean has(Field<?> field) {
        return search(field) >= 0;
    }

    /** A component with no field set. */
    public Component create() {
        return empty;
    }

    /**
     * Reads an object. What is unknown or unreadable is kept in {@link Component#strays()}.
     *
     * @throws BadValueException if the data is not an object
     */
    public Component decode(@Nullable Object plain) {
        return decodeWithout(plain, null);
    }

    /** Reads an object but for one key, which is the caller's to read. */
    public Component decodeWithout(@Nullable Object plain, @Nullable String skipped) {
        Object[] values = new Object[fieldArray.length];
        Map<String, Data> strays = Map.of();
        for (Map.Entry<?, ?> entry : Plain.toObject(plain).entrySet()) {
            String key = String.valueOf(entry.getKey());
            if (!key.equals(skipped) && !read(key, entry.getValue(), values)) {
                strays = strays.isEmpty() ? new LinkedHashMap<>() : strays;
                strays.put(key, new Data(entry.getValue()));
            }
        }
        return new Component(this, values, strays, Traced.originOf(plain));
    }

    /** Returns whether the key is a field's, and the value one of its kind. */
    private boolean read(String key, @Nullable Object value, Object[] values) {
        Integer index = indexByKey.get(key);
        if (index == null) {
            return false;
        }
        Kind<?> kind = fieldArray[index].kind();
        try {
            if (value != null || kind.form() == Kind.Form.DATA) {
                values[index] = kind.decode(value);
            }
            return true;
        } catch (BadValueException unreadable) {
            return false;
        }
    }

    int indexOf(Field<?> field) {
        int index = search(field);
        if (index < 0) {
            throw new IllegalArgumentException(name + " has no such field: " + field);
        }
        return index;
    }

    /** Every read of a value comes here. */
    private int search(Field<?> field) {
        return indexBySerial[probe(field)];
    }

    /** The field's place in the table, or the gap where it would go. */
    private int probe(Field<?> field) {
        int mask = indexBySerial.length - 1;
        int at = field.serial & mask;
        while (indexBySerial[at] >= 0 && fieldArray[indexBySerial[at]] != field) {
            at = (at + 1) & mask;
        }
        return at;
    }

    @Override
    public String toString() {
        return name;
    }
}
