/** The slowest tests repeat one check over many inputs. They take a part of those, unless `BREACHMARK_TEST_ALL` is set. */
export const wholeOr = (whole, part) => (process.env.BREACHMARK_TEST_ALL ? whole : part);
