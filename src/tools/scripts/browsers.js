// The oldest browsers that run the app, as esbuild names them. docs/hosting.md gives the reasons.

export const OLDEST_BROWSERS = ["chrome99", "firefox115", "safari16.4"];
