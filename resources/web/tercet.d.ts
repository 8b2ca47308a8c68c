// The module that Emscripten writes.

export default function makeApp(options: {
  noInitialRun: boolean;
  qtContainerElements: HTMLElement[];
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  onAbort(): void;
}): Promise<{
  FS: EmscriptenFiles;
  callMain(args: string[]): number;
  callPage(id: number, service: string, json: string): string;
  namedItems(): string;
  tell(id: number, json: string): void;
}>;
