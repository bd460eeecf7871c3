/** JavaScript as an address that Node can import, so that a preload needs no file in the sandbox. */
export const moduleOf = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;
