package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Popup;

/** Edits a set of layers by ticking their names, whether it is stored as bits or as names. */
final class LayerSetEditor {
    private static final int TICKS_IN_A_COLUMN = 11;

    private LayerSetEditor() {}

    static Editor bits(Value<Integer> value) {
        return editor(value, true);
    }

    static Editor names(Value<List<String>> value) {
        return editor(
                value.part(
                        value.label(),
                        Kind.BITS,
                        names -> {
                            List<String> layers = layers(value);
                            return IntStream.range(0, layers.size())
                                    .filter(bit -> names.contains(layers.get(bit)))
                                    .map(bit -> 1 << bit)
                                    .sum();
                        },
                        (names, bits) -> named(layers(value), bits)),
                false);
    }

    private static List<String> layers(Value<?> value) {
        return value.session().scene().settings().get(Settings.LAYERS).stream()
                .limit(Settings.MAX_LAYERS)
                .toList();
    }

    private static List<String> named(List<String> layers, int bits) {
        return IntStream.range(0, layers.size())
                .filter(bit -> has(bits, bit) && !layers.get(bit).isEmpty())
                .mapToObj(layers::get)
                .toList();
    }

    private static boolean has(int bits, int bit) {
        return (bits >>> bit & 1) == 1;
    }

    private static String hex(int bits) {
        return String.valueOf(Kind.BITS.encode(bits));
    }

    private static String summary(List<String> layers, int bits) {
        List<String> on = named(layers, bits);
        List<String> off = named(layers, ~bits);
        if (bits == 0 || bits == -1) {
            return bits == 0 ? "Nothing" : "Everything";
        }
        if (Integer.bitCount(~bits) == off.size() && off.size() <= on.size()) {
            return "All but " + String.join(", ", off);
        }
        int unnamed = Integer.bitCount(bits) - on.size();
        return on.isEmpty()
                ? hex(bits)
                : String.join(", ", on) + (unnamed == 0 ? "" : " + " + Controls.count(unnamed, "bit"));
    }

    private static Editor editor(Value<Integer> value, boolean hasNumber) {
        Button button = Controls.styled(Controls.grow(new Button()), "picker");
        button.setMnemonicParsing(false);
        button.setAccessibleText(value.label());
        button.setOnAction(event -> open(value, hasNumber, button));
        return new Editor(button, () -> {
            Integer bits = value.shared();
            button.setText(bits == null ? Controls.MIXED : summary(layers(value), bits));
        });
    }

    private static void open(Value<Integer> value, boolean hasNumber, Node anchor) {
        List<Editor> parts = new ArrayList<>();
        GridPane ticks = new GridPane();
        ticks.setHgap(14);
        ticks.setVgap(6);
        List<String> layers = layers(value);
        for (int i = 0; i < layers.size(); i++) {
            int bit = i;
            String name = layers.get(bit).isEmpty() ? "Bit " + bit : layers.get(bit);
            Editor tick = Editors.flag(value.part(
                    value.label(),
                    Kind.BOOLEAN,
                    bits -> has(bits, bit),
                    (bits, on) -> on ? bits | 1 << bit : bits & ~(1 << bit)));
            CheckBox box = (CheckBox) tick.node();
            box.setMnemonicParsing(false);
            box.setText(name);
            box.setAccessibleText(name);
            box.setMaxWidth(160);
            ticks.add(box, bit / TICKS_IN_A_COLUMN, bit % TICKS_IN_A_COLUMN);
            parts.add(tick);
        }
        HBox all = Controls.line(
                Controls.button("Everything", null, () -> value.edit(old -> -1)),
                Controls.button("Nothing", null, () -> value.edit(old -> 0)));
        if (hasNumber) {
            Entry number = new Entry(
                    value.session(),
                    value.label() + " as a number",
                    () -> {
                        Integer bits = value.shared();
                        return bits == null ? null : hex(bits);
                    },
                    typed -> value.editChecked(old -> Kind.BITS.decode(typed)));
            number.setMinWidth(96);
            all.getChildren().add(number);
            parts.add(new Editor(number, number::refresh));
        }
        Runnable refresh = () -> parts.forEach(Editor::refresh);
        refresh.run();
        Popup popup = new Popup();
        value.session().addRefresher(refresh);
        popup.setOnHidden(event -> value.session().removeRefresher(refresh));
        Explained root = new Explained(ticks, all);
        root.setSpacing(10);
        SearchPopup.open(popup, root, anchor);
    }
}
