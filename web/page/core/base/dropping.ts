/** A dropped file, or all the files in a dropped folder, each with its path from there. */
export async function filesUnder(entry: FileSystemEntry): Promise<{ path: string; file: File }[]> {
  if (!entry.isFile) return (await Promise.all((await childrenOf(entry)).map(filesUnder))).flat();
  const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
  return [{ path: entry.fullPath.slice(1), file }];
}

export async function childrenOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
