package dev.fulcrum.inspector.field;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Steps through a long list a page at a time, so that few controls are ever made. */
public final class Pager extends HBox {
    private final int pageSize;
    private final Label place = Controls.styled(new Label(), "note");
    private final Button back;
    private final Button forward;
    private final Consumer<List<Integer>> shower;
    private int size;
    private int page;

    /** The consumer is given the indices to show. */
    public Pager(int pageSize, Consumer<List<Integer>> shower) {
        super(Controls.GAP);
        this.pageSize = pageSize;
        this.shower = shower;
        back = Controls.iconButton("Previous page", MaterialDesignC.CHEVRON_LEFT, () -> turn(-1));
        forward = Controls.iconButton("Next page", MaterialDesignC.CHEVRON_RIGHT, () -> turn(1));
        setAlignment(Pos.CENTER);
        getChildren().addAll(back, place, forward);
    }

    public void show(int listSize) {
        size = listSize;
        page = Math.min(page, Math.max(0, size - 1) / pageSize);
        int from = page * pageSize;
        int to = Math.min(size, from + pageSize);
        place.setText((from + 1) + "–" + to + " of " + size);
        back.setDisable(page == 0);
        forward.setDisable(to == size);
        Controls.show(this, size > pageSize);
        shower.accept(Rows.indices(from, to));
    }

    public void toLastPage() {
        page = Integer.MAX_VALUE;
    }

    private void turn(int pages) {
        page += pages;
        show(size);
    }
}
