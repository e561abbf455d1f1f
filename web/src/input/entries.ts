// The two ways in which browsers let a page look into a dropped folder, as one.
//
// Every browser has entries, but Chromium's can't be read from a page on file://. It has handles,
// which the others lack.

export type Entry =
  { name: string; file: () => Promise<File> } | { name: string; children: () => Promise<Entry[]> };

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

export async function entryOf(
  item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle | null> },
): Promise<Entry | undefined> {
  const entry = item.webkitGetAsEntry();
  const handle = await item.getAsFileSystemHandle?.();
  if (handle) return ofHandle(handle);
  return entry ? ofEntry(entry) : undefined;
}

function ofHandle(handle: Handle): Entry {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => handle.getFile() };
  const children = async () => {
    const all: Entry[] = [];
    for await (const child of handle.values()) all.push(ofHandle(child as Handle));
    return all;
  };
  return { name, children };
}

function ofEntry(entry: FileSystemEntry): Entry {
  const { name } = entry;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return { name, file: () => new Promise((resolve, reject) => file.file(resolve, reject)) };
  }
  const children = async () => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: Entry[] = [];
    // A reader gives a hundred at a time, and then none.
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (some.length === 0) return all;
      all.push(...some.map(ofEntry));
    }
  };
  return { name, children };
}
