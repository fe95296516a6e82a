/** Saves text as a file. The byte-order mark tells Excel that it is UTF-8. */
export function download(name: string, type: string, text: string): void {
  downloadBlob(name, new Blob([text.startsWith('\uFEFF') ? '' : '\uFEFF', text], { type }));
}

export function downloadBlob(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
