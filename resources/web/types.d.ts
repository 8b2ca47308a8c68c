// What Emscripten gives the page, as far as it is used.

/** An object of the app that has called a service, and can be given news. */
interface Caller {
  id: number;
  tell(what: string, value: unknown): void;
}

interface EmscriptenFiles {
  mkdir(path: string): { node_ops: { rename(node: object, folder: object, name: string): void } };
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}
