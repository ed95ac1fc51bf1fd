package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who meets whom. In Godot a body is stopped by whatever its own mask names, whether or not the other's names it, so a
 * mask loses the bits of those that do not want to meet it. What masks cannot say becomes collision exceptions.
 */
final class Filters {
    /** The objects that the rules cannot tell apart. */
    private static final class Kind {
        final Filter filter;
        /** The same on another body. */
        final Filter twin;

        final List<CollisionObject> objects;
        int mask;

        Kind(List<CollisionObject> objects) {
            this.objects = objects;
            filter = kindOf(objects.get(0).first(), "one");
            twin = kindOf(objects.get(0).first(), "another");
        }

        boolean sees(Kind other) {
            return (mask & other.filter.category()) != 0;
        }

        List<Tscn.Item> nodes() {
            return objects.stream().map(CollisionObject::node).toList();
        }
    }

    private final Export export;
    private final List<Kind> kinds;
    private final Map<List<Tscn.Item>, Integer> sets = new LinkedHashMap<>();
    private final List<Tscn.Literal> apart = new ArrayList<>();

    Filters(Export export) {
        this.export = export;
        kinds = export.objects.stream()
                .collect(Collectors.groupingBy(
                        object -> kindOf(object.first(), ""), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Kind::new)
                .toList();
    }

    /** A collider's filter as if it were enabled, and on some body. */
    static Filter kindOf(ColliderDef collider, String body) {
        Filter own = collider.filter();
        return new Filter(
                "",
                own.dimension(),
                true,
                body,
                own.worldGroup(),
                own.hasRigidbody(),
                own.bodyType(),
                own.trigger(),
                own.group(),
                own.subGroup(),
                own.collisionGroup(),
                own.layer(),
                own.category(),
                own.row(),
                own.maskBits(),
                own.tag());
    }

    void keepApart(List<Tscn.Item> some, List<Tscn.Item> others) {
        apart.add(Tscn.call(
                "Vector2i", Stream.of(some, others).map(set -> sets.computeIfAbsent(set, key -> sets.size()))));
    }

    void write() {
        kinds.forEach(kind -> kind.mask = maskOf(kind));
        for (int i = 0; i < kinds.size(); i++) {
            Kind kind = kinds.get(i);
            kind.nodes()
                    .forEach(node -> node.set("collision_layer", Integer.toUnsignedLong(kind.filter.category()))
                            .set("collision_mask", Integer.toUnsignedLong(kind.mask)));
            for (Kind other : kinds.subList(kind.objects.size() > 1 ? i : i + 1, kinds.size())) {
                if (kind.filter.dimension() == other.filter.dimension()) {
                    settle(kind, other);
                }
            }
        }
        if (!apart.isEmpty()) {
            Tscn.Item node = export.scripts.add(export.scripts.home(), "Exceptions", "exceptions");
            node.set(
                            "sets",
                            Tscn.array(
                                    "Array",
                                    sets.keySet().stream()
                                            .map(set -> set.stream()
                                                    .map(node::pathTo)
                                                    .toList())))
                    .set("apart", Tscn.array("Vector2i", apart.stream()));
        }
    }

    private int maskOf(Kind kind) {
        int unwilling = 0;
        int willing = 0;
        int grouped = 0;
        for (Kind other : kinds) {
            int category = other.filter.category();
            if ((other.filter.mask() & kind.filter.category()) != 0) {
                willing |= category;
            } else {
                unwilling |= category;
            }
            if (kind.filter.collisionGroup() > 0 && result(kind, other) != PairFilter.Result.NONE) {
                grouped |= category;
            }
        }
        return (kind.filter.mask() & (willing | ~unwilling)) | grouped;
    }

    private void settle(Kind one, Kind other) {
        PairFilter.Result wanted = result(one, other);
        if (one.filter.trigger() != other.filter.trigger()) {
            Kind area = one.filter.trigger() ? one : other;
            Kind body = area == one ? other : one;
            if (body.filter.hasRigidbody() && area.sees(body) && wanted == PairFilter.Result.NONE) {
                report(
                        area,
                        "Its Area goes by layers and masks alone, so it also notices bodies that another rule keeps from it.");
            }
        } else if (!one.filter.trigger()
                && (one.filter.bodyType().isDynamic() || other.filter.bodyType().isDynamic())) {
            if (wanted != PairFilter.Result.SOLID && (one.sees(other) || other.sees(one))) {
                keepApart(one.nodes(), other.nodes());
            }
            if (wanted == PairFilter.Result.TRIGGER) {
                report(one, "A pair that a contact filter makes a sensor passes through with no signal.");
            } else if (wanted == PairFilter.Result.SOLID && !(one.sees(other) && other.sees(one))) {
                report(one, "Its collision group cannot make Godot meet a collider that has no category bits.");
            }
        }
    }

    private PairFilter.Result result(Kind one, Kind other) {
        return export.model.pairs().result(one.filter, other.twin, false);
    }

    private void report(Kind kind, String text) {
        kind.objects.forEach(object -> export.report.approximated(object.owner().id(), text));
    }
}
