package dev.fulcrum.simulation.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Carries state into or out of a snapshot. A class lists its state once, as {@code field = archive.io(field)}, so saving
 * and loading cannot disagree.
 */
public final class Archive {
    private final boolean loading;
    private final List<@Nullable Object> shared;
    private ByteBuffer buffer;
    private int nextShared;

    private Archive(boolean loading, ByteBuffer buffer, List<@Nullable Object> shared) {
        this.loading = loading;
        this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
        this.shared = shared;
    }

    public static Archive forSaving() {
        return new Archive(false, ByteBuffer.allocate(1 << 14), new ArrayList<>());
    }

    public static Archive forLoading(byte[] bytes, List<@Nullable Object> shared) {
        return new Archive(true, ByteBuffer.wrap(bytes), shared);
    }

    public boolean isLoading() {
        return loading;
    }

    public boolean io(boolean value) {
        if (loading) {
            return buffer.get() != 0;
        }
        room(1).put((byte) (value ? 1 : 0));
        return value;
    }

    public int io(int value) {
        if (loading) {
            return buffer.getInt();
        }
        room(Integer.BYTES).putInt(value);
        return value;
    }

    public long io(long value) {
        if (loading) {
            return buffer.getLong();
        }
        room(Long.BYTES).putLong(value);
        return value;
    }

    public float io(float value) {
        return Float.intBitsToFloat(io(Float.floatToIntBits(value)));
    }

    public double io(double value) {
        return Double.longBitsToDouble(io(Double.doubleToLongBits(value)));
    }

    public Vec3 io(Vec3 value) {
        return new Vec3(io(value.x()), io(value.y()), io(value.z()));
    }

    public void io(Vector3 vector) {
        vector.set(io(vector.x), io(vector.y), io(vector.z));
    }

    public <E extends Enum<E>> E io(E value) {
        int ordinal = io(value.ordinal());
        return ordinal == value.ordinal() ? value : value.getDeclaringClass().getEnumConstants()[ordinal];
    }

    public String io(String value) {
        return new String(io(value.getBytes(UTF_8)), UTF_8);
    }

    public byte[] io(byte[] value) {
        int length = io(value.length);
        if (!loading) {
            room(length).put(value);
            return value;
        }
        byte[] read = new byte[length];
        buffer.get(read);
        return read;
    }

    /** Refills a collection in its own order; {@code blank} stands for an item that is about to be loaded. */
    public <T> void io(Collection<T> items, T blank, UnaryOperator<T> transfer) {
        int count = io(items.size());
        if (!loading) {
            for (T item : items) {
                requireNonNull(transfer.apply(item));
            }
            return;
        }
        items.clear();
        for (int i = 0; i < count; i++) {
            items.add(transfer.apply(blank));
        }
    }

    /** An immutable object, kept by reference: it is not copied, and not part of the bytes. */
    @SuppressWarnings("unchecked") // loading repeats the calls that saving made
    public <T> T share(T value) {
        if (loading) {
            return (T) requireNonNull(shared.get(nextShared++));
        }
        shared.add(value);
        return value;
    }

    public boolean hasMore() {
        return buffer.hasRemaining();
    }

    public byte[] bytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    public List<@Nullable Object> shared() {
        return shared;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.capacity() + bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
        return buffer;
    }
}
