package dev.fulcrum.scene;

import java.util.List;
import java.util.stream.Collectors;

/** A scene, or an edit to one, was refused. */
public final class InvalidSceneException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public InvalidSceneException(List<Problem> problems) {
        super(problems.stream().map(Problem::message).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
