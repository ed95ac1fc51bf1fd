package dev.fulcrum.app.window;

/** Fills a new tab. Order matters: it is the order of menus and panels, and a feature may use what earlier ones share. */
final class Features {
    private Features() {}

    static void install(Workspace workspace) {
        WindowActions.install(workspace);
    }
}
