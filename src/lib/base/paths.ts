// Paths inside a submission, which have forward slashes on every system.

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
/** With its final slash; empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');

/** With forward slashes, and with nothing that leads out of the submission or that a terminal would obey. */
export function cleanPath(path: string): string {
  return path
    .replace(/^[a-z]:(?=[\\/])/i, '')
    .replace(/[\p{Cc}\p{Cf}"]/gu, '_')
    .split(/[\\/]/)
    .filter((part) => !['', '.', '..'].includes(part))
    .join('/');
}

/** Without "./" and "folder/../". */
export function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The folders that all the paths lie in, with the final slash. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '');
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}
