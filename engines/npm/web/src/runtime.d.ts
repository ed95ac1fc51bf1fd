// TeaVM's loader, and what dev.fulcrum.web.WebWorld exports through it.

export interface Handle {
  call(name: string, args: object): { value?: unknown; error?: string };
  snapshot(): unknown;
  restore(snapshot: unknown): void;
  bytes(snapshot: unknown): Int8Array;
}

export type Create = (game: (name: string, value: unknown) => boolean) => Handle;

export function load(wasm: ArrayBuffer | Uint8Array): Promise<{ exports: { create: Create } }>;
