package dev.fulcrum.formats.convert;

import dev.fulcrum.resources.LoadedScene;

/**
 * The result of an import. Nothing has been written.
 *
 * @param loaded the scene, with assets at the imported file's folder and no project
 */
public record Imported(LoadedScene loaded, Importer format, Report report) {}
