// The empty folder that a program runs in. It is in memory, and gone when the run ends.
import { OpenFile, PreopenDirectory, wasi, type Fd } from '@bjorn3/browser_wasi_shim';

export interface FolderEvents {
  /** May throw, to stop the program. */
  onWrite(length: number): void;
  onMissing(path: string): void;
}

/** The library copies a whole file for each write at its end, so room is made ahead. */
function growTo({ file }: OpenFile, length: number): void {
  if (length <= file.data.length) return;
  const fits = length <= file.data.buffer.byteLength;
  const grown = new Uint8Array(fits ? file.data.buffer : new ArrayBuffer(length * 2), 0, length);
  if (!fits) grown.set(file.data);
  file.data = grown;
}

export class Folder extends PreopenDirectory {
  constructor(private readonly events: FolderEvents) {
    super('.', new Map());
  }

  override path_open(...args: Parameters<PreopenDirectory['path_open']>): { ret: number; fd_obj: Fd | null } {
    const opened = super.path_open(...args);
    const { ret, fd_obj: file } = opened;
    if (ret === wasi.ERRNO_NOENT || ret === wasi.ERRNO_PERM) this.events.onMissing(args[1]);
    if (file instanceof OpenFile) {
      const write = file.fd_write.bind(file);
      file.fd_write = (data): ReturnType<typeof write> => {
        const end = Number(file.file_pos) + data.length;
        this.events.onWrite(Math.max(data.length, end - file.file.data.length));
        growTo(file, end);
        return write(data);
      };
    }
    return opened;
  }
}
