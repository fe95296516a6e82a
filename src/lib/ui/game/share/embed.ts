function attribute(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
}

/** HTML that shows a link's step inside a course page. */
export function iframeFor(link: string, title: string): string {
  const address = new URL(link);
  // Going through searchParams would re-encode the commas between typed dice.
  if (!address.searchParams.has('embed')) address.search += `${address.search ? '&' : ''}embed=1`;
  return `<iframe src="${attribute(address.href)}" title="${attribute(title)}" width="100%" height="720" allowfullscreen></iframe>`;
}
