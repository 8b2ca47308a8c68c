// The browser's file picker and downloads, as files in the app's memory.

// One byte past the app's limit is enough for it to refuse a file.
const mostBytes = 64 * 1024 * 1024 + 1;

/** @param {string} path */
function urlOf(path) {
  return `file://${path.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export class Files {
  #files;
  #picked = "";
  /** @type {File | undefined} */
  #dropped;

  /** @param {EmscriptenFiles} files */
  constructor(files) {
    this.#files = files;
    files.mkdir("/picked");
    // Qt tells the app of a drop, but cannot read the file.
    addEventListener("drop", event => this.#dropped = event.dataTransfer?.files[0], true);
    // The app writes a file under another name and then renames it, so that is when it is whole.
    const downloads = files.mkdir("/downloads");
    const { rename } = downloads.node_ops;
    downloads.node_ops = {
      ...downloads.node_ops,
      rename(node, folder, name) {
        rename(node, folder, name);
        queueMicrotask(() => {
          download(name, files.readFile(`/downloads/${name}`));
          files.unlink(`/downloads/${name}`);
        });
      },
    };
  }

  /** @param {string} name */
  placeDownload(name) {
    return urlOf(`/downloads/${name}`);
  }

  /** @param {(url: string) => void} use */
  pick(use) {
    const input = document.createElement("input");
    input.type = "file";
    input.onchange = () => this.#bringIn(input.files?.[0], use);
    input.click();
  }

  /** @param {(url: string) => void} use */
  takeDrop(use) {
    this.#bringIn(this.#dropped, use);
  }

  /**
   * @param {File | undefined} file
   * @param {(url: string) => void} use
   */
  async #bringIn(file, use) {
    if (!file)
      return;
    if (this.#picked)
      this.#files.unlink(this.#picked);
    const path = `/picked/${file.name}`;
    // If it cannot be read, the app finds no file and says so.
    const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => null);
    this.#picked = bytes ? path : "";
    if (bytes)
      this.#files.writeFile(path, new Uint8Array(bytes));
    use(urlOf(path));
  }
}
