// Real time, whatever a scenario's clock does to the page's.

export const now = performance.now.bind(performance);
export const performanceEntries = performance.getEntriesByType.bind(performance);
