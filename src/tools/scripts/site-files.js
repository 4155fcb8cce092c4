// Lists the files of a built site.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Their paths from the site's folder, in order.
 *
 * @param {string} site
 */
export const siteFiles = (site) =>
  readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .sort();

/**
 * Whether a file belongs to the core, and not to a pack.
 *
 * @param {string} file
 */
export const isCore = (file) => !file.startsWith("packs/");
