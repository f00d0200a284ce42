// Where the presets lie. A bundler takes them for a part of this module.
export const PRESETS_BESIDE = new URL("presets.shotglass", import.meta.url);

// Otherwise Vite would load the whole page again after each export, and the game would lose its state.
// @ts-expect-error Only Vite defines it, and it looks for these very words.
if (import.meta.hot) import.meta.hot.accept();
