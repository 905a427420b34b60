/** The folder of the built bundles. The build turns this into each bundle's own folder. */
export const DIST: string = import.meta.dirname
