// The stylesheet of the page's second half. The build has that half's loader wait for it.

/** Downloads and applies it. After a failure it may be called again. */
export function loadRestStyles() {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("rest-styles"));
  const link = /** @type {HTMLLinkElement} */ (content.firstElementChild?.cloneNode());
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error("The second stylesheet did not load."));
    document.head.append(link);
  });
}
