package dev.fulcrum.app.window;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.inspector.field.Tips;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;

/**
 * A count shown in place of a tab's icon. It takes no room of its own: counts arrive from background work, and a tab
 * that grew would push its neighbours from under the pointer.
 */
public final class TabBadge extends StackPane {
    /** Sets the colour. */
    public enum Level {
        PLAIN,
        WARNING,
        ERROR
    }

    private static final int MOST_SHOWN = 99;
    private static final PseudoClass WARNS = PseudoClass.getPseudoClass("warning");
    private static final PseudoClass FAILS = PseudoClass.getPseudoClass("error");

    private final Node icon;
    private final String noun;
    private final Label number = new Label();

    private TabBadge(Node icon, String noun) {
        this.icon = icon;
        this.noun = noun;
        number.getStyleClass().add("tab-badge");
        number.setManaged(false);
        number.setVisible(false);
        Tips.install(number, number::getAccessibleText);
        number.textProperty().addListener((property, was, now) -> requestLayout());
        getChildren().addAll(icon, number);
    }

    /** {@code noun} names one of what is counted, for the tooltip and for screen readers. */
    public static TabBadge on(Tab tab, String noun) {
        TabBadge badge = new TabBadge(tab.getGraphic(), noun);
        tab.setGraphic(badge);
        return badge;
    }

    /** Zero brings the icon back. */
    public void show(long count, Level level) {
        icon.setVisible(count == 0);
        number.setVisible(count > 0);
        number.setText(count > MOST_SHOWN ? MOST_SHOWN + "+" : Long.toString(count));
        number.setAccessibleText(Words.count(count, noun));
        number.pseudoClassStateChanged(WARNS, level == Level.WARNING);
        number.pseudoClassStateChanged(FAILS, level == Level.ERROR);
    }

    /** A wide number spreads left, into the tab's padding. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        number.autosize();
        number.relocate(
                snapPositionX(getWidth() - number.getWidth()), snapPositionY((getHeight() - number.getHeight()) / 2));
    }
}
