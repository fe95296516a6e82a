const atRisk = new Set<string>();

const ask = (event: Event): void => event.preventDefault();

/** While any work is at risk, the browser asks before the tab is closed or reloaded, on every page of the site. */
export function setAtRisk(work: 'code' | 'typed code' | 'output', isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(work);
  else atRisk.delete(work);
  if (atRisk.size > 0) addEventListener('beforeunload', ask);
  else removeEventListener('beforeunload', ask);
}
