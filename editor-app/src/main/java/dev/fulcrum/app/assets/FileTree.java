package dev.fulcrum.app.assets;

import dev.fulcrum.resources.io.References;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/** A project's files under their folders. Folders stay open or shut, and files selected, as the listing changes. */
final class FileTree extends TreeView<ProjectFile> {
    /** A folder with no more rows than this starts open, if it is not one of many. */
    private static final int FEW = 16;

    private static final Comparator<ProjectFile> ORDER = Comparator.<ProjectFile, Boolean>comparing(
                    file -> file.type() != ProjectFile.Type.FOLDER)
            .thenComparing(ProjectFile::name, String.CASE_INSENSITIVE_ORDER);

    private final Map<Path, TreeItem<ProjectFile>> items = new HashMap<>();
    /** What has been open, and what the user has shut. */
    private final Map<Path, Boolean> opened = new HashMap<>();

    FileTree() {
        super(new TreeItem<>());
        setShowRoot(false);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    }

    /**
     * Shows the wanted files, and the folders that lead to them.
     *
     * @param narrowed whether that is a search, whose finds are all in sight
     */
    void show(List<ProjectFile> all, Predicate<ProjectFile> wanted, boolean narrowed) {
        List<Path> selected = selection().stream().map(ProjectFile::file).toList();
        Set<Path> kept = new HashSet<>();
        for (ProjectFile file : all) {
            Path at = wanted.test(file) ? file.file() : null;
            while (at != null && kept.add(at)) {
                at = at.getParent();
            }
        }
        List<ProjectFile> shown = all.stream()
                .filter(file -> kept.contains(file.file()))
                .sorted(ORDER)
                .toList();
        items.clear();
        Map<Path, Long> sizes = shown.stream()
                .collect(Collectors.groupingBy(file -> References.folderOf(file.file()), Collectors.counting()));
        for (ProjectFile file : shown) {
            TreeItem<ProjectFile> item = new TreeItem<>(file);
            item.setExpanded(narrowed
                    || opened.getOrDefault(
                            file.file(),
                            Stream.of(file.file(), References.folderOf(file.file()))
                                    .allMatch(folder -> sizes.getOrDefault(folder, 0L) <= FEW)));
            if (item.isExpanded() && !narrowed) {
                opened.put(file.file(), true); // it stays open as files arrive
            }
            item.expandedProperty().addListener((property, was, open) -> opened.put(file.file(), open));
            items.put(file.file(), item);
        }
        TreeItem<ProjectFile> top = new TreeItem<>();
        top.setExpanded(true);
        shown.forEach(file ->
                items.getOrDefault(file.file().getParent(), top).getChildren().add(items.get(file.file())));
        setRoot(top);
        select(selected);
    }

    boolean isBare() {
        return items.isEmpty();
    }

    List<ProjectFile> selection() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Selects those that are shown, and opens their folders. */
    void select(List<Path> files) {
        List<TreeItem<ProjectFile>> found =
                files.stream().map(items::get).filter(Objects::nonNull).toList();
        for (TreeItem<ProjectFile> item : found) {
            Stream.iterate(item.getParent(), Objects::nonNull, TreeItem::getParent)
                    .forEach(folder -> folder.setExpanded(true));
        }
        getSelectionModel().clearSelection();
        found.forEach(getSelectionModel()::select);
    }

    /** The row that a node is part of; null for any other node, and for an empty row. */
    static @Nullable FileCell rowOf(@Nullable Node node) {
        return node == null
                ? null
                : node instanceof FileCell cell ? (cell.isEmpty() ? null : cell) : rowOf(node.getParent());
    }
}
