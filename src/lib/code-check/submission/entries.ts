// What a file is, going by its path.
import { cleanPath } from '../../base/paths.ts';

/** A file as it was handed in. */
export interface Entry {
  readonly path: string;
  /** Known before it is read, so that a file that is too large is refused unread. */
  readonly size: number;
  /** Rejects with InputError if it cannot be read. */
  read(): Promise<Uint8Array>;
}

/** A Visual Studio project with its caches can be this large. */
export const MOST_ZIP_BYTES = 400 * 1024 * 1024;

/** Notepad and some course sites add the `.txt`. */
const SOURCE = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|ipp|tpp)(\.txt)?$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|tar\.(gz|bz2|xz))$/i;
const WRITTEN_BY_A_TOOL =
  /^([.~].*|__MACOSX|CMakeFiles|cmake-build-.*|DerivedData|node_modules|vcpkg_installed|ipch|.*\.(dSYM|tlog|xcodeproj))$/i;

/** The name of the entry that stands for a folder, which may hold nothing else. */
export const FOLDER_ENTRY = '(folder)';
export const isFolder = (path: string): boolean => /[\\/]$/.test(path) || path.endsWith(FOLDER_ENTRY);

export const isSource = (path: string): boolean => SOURCE.test(path);
export const isHeader = (path: string): boolean => !/\.c[^./]*(\.txt)?$/i.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isOtherArchive = (path: string): boolean => OTHER_ARCHIVE.test(path);
export const isSmallZip = ({ path, size }: Entry): boolean => isZip(path) && size <= MOST_ZIP_BYTES;

/** Whether it, or a folder that it is in, is hidden or an IDE's. */
export const isToolLeftover = (path: string): boolean =>
  cleanPath(path)
    .split('/')
    .some((name) => WRITTEN_BY_A_TOOL.test(name));

/** Whether a file can matter to a submission. `path` starts at what was handed in. */
export function isWorthReading(path: string): boolean {
  return (isSource(path) || isZip(path) || isOtherArchive(path)) && !isToolLeftover(path);
}

export const entryOfBytes = (path: string, bytes: Uint8Array): Entry => ({
  path,
  size: bytes.length,
  read: async () => bytes,
});
