// A row's cells in words, for the terminal and for the page.

/** `proof` is the cell of that column. */
export function describeStatus(status: string, proof: string): string {
  if (proof === 'pending') return `${status} for now`;
  return proof === 'undone' ? `${status}, undone` : status;
}
