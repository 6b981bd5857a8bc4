// What the page itself shows: the loading bar, a failure, and a notice over the game.

/** @param {string} selector */
export function element(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  const percent = Math.floor(share * 100);
  element("#bar").setAttribute("aria-valuenow", `${percent}`);
  element("#bar").style.setProperty("--loaded", `${percent}%`);
}

export function uncover() {
  element("#cover").hidden = true;
}

/**
 * @param {string} panel
 * @param {string} heading
 * @param {string} text which may quote a player's file, and so is never markup
 */
function showPanel(panel, heading, text) {
  element(`${panel} h2`).textContent = heading;
  element(`${panel} p`).textContent = text;
  element(panel).hidden = false;
}

/**
 * Covers the game for good, and offers to reload.
 * @param {string} heading
 * @param {string} text
 */
export function showFailure(heading, text) {
  showPanel("#failure", heading, text);
  element("#cover").hidden = false;
  element("#failure button").focus();
}

/**
 * It stays until its button, Enter or Esc closes it.
 * @param {string} heading
 * @param {string} text
 */
export function showNotice(heading, text) {
  showPanel("#notice", heading, text);
  element("#notice button").onclick = closeNotice;
}

export function closeNotice() {
  element("#notice").hidden = true;
}

export function isCovered() {
  return !element("#cover").hidden;
}

export function hasNotice() {
  return !element("#notice").hidden;
}
