export * from "@fulcrum/scene/v3";
