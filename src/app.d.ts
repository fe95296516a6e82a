declare module '*?listing' {
  const file: import('./lib/cpp/listing.ts').SourceFile;
  export default file;
}

declare module 'virtual:clang' {
  export { Exit, runLLVM } from '@yowasp/clang';
  export function useFiles(open: (name: string) => Promise<Response>, core?: WebAssembly.Module): void;
}

declare module 'virtual:compiler-files' {
  /** Each is gzipped, at `path` from the site's root. */
  const files: readonly { readonly name: string; readonly path: string; readonly bytes: number }[];
  export default files;
}
