// What a player does with an account.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, heading, visit } from "./player.js";

export const PASSWORD = "mật khẩu 楚河汉界";

/** A file of five records. */
export const CLUB = [..."acegi"].map((file) => `[Red "${file}"] 1. ${file}3${file}4 *`).join("\n");

/** The storage of a guest who has finished two lessons and tried a puzzle. */
export const PROGRESS = {
  "chuhe/guest/progress/1": JSON.stringify({
    version: 1,
    data: { tries: [[7, 1, 500, "solved"]], kept: [], lessons: ["cannon", "horse"] },
  }),
};

/** Fills in the form on the page, by the `autocomplete` of its fields, and submits it. */
export async function submit(page, values) {
  await expect(page.locator("form")).toBeVisible();
  for (const [autocomplete, value] of Object.entries(values)) {
    const fields = await page.locator(`form [autocomplete=${autocomplete}]`).all();
    for (const [index, field] of fields.entries()) {
      await field.fill(Array.isArray(value) ? value[index] : value);
    }
  }
  await page.locator("[type=submit]").tap();
}

/** Registers, and gives the recovery code. */
export async function register(page, name) {
  await visit(page, "account/register");
  await submit(page, { username: name, "new-password": PASSWORD });
  await expect(heading(page)).toHaveText(name);
  return page.locator(".recovery-code").textContent();
}

export async function logIn(page, username, password = PASSWORD) {
  await visit(page, "account/login");
  await submit(page, { username, "current-password": password });
}

export async function logOut(page) {
  await visit(page, "account");
  await page.locator("[data-action=logout]").tap();
  await expect(heading(page)).toHaveText("Guest");
}

export async function changePassword(page, password) {
  await visit(page, "account/password");
  await submit(page, { "current-password": PASSWORD, "new-password": password });
  await expect(page.getByText("The password is changed.")).toBeVisible();
}

export async function saveBackup(page) {
  await visit(page, "account");
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").first().tap();
  return readFileSync(await (await download).path(), "utf8");
}

export async function restore(page, text) {
  await visit(page, "account");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Restore a backup").setInputFiles(file);
}
