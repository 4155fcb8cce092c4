// Which way the board faces.

import { expect } from "@playwright/test";
import { board, centre } from "./player.js";

export async function expectBottom(page, side) {
  await expect(board(page)).toBeVisible();
  const [red, black] = [await centre(page, "e0"), await centre(page, "e9")];
  expect(red.y > black.y ? "red" : "black").toBe(side);
}
