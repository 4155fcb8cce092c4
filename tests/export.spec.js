// Records on their way out: files, links and pictures.

import { expect, test } from "./fixtures.js";
import { board, button, fen, fromMenu, open, play, sheet } from "./player.js";
import { STUDY, STUDY_END, chooseFormat, openRecord, saveAs, scoresheet } from "./records.js";

test("PGN comes out as it went in, in the notation chosen", async ({ page }) => {
  await openRecord(page);
  await fromMenu(page, "Share");
  expect((await saveAs(page, "PGN")).bytes.toString()).toContain("1. H2-E2 H9-G7");
  await sheet(page).getByRole("combobox", { name: "Notation" }).selectOption({ index: 0 });
  await expect(sheet(page)).toContainText("炮二平五 马");
  const { name, bytes } = await saveAs(page, "PGN");
  expect([name, bytes.toString()]).toEqual(["试局.pgn", STUDY]);
});

test("a file that could not be made says why, and is made at another try", async ({ page }) => {
  await open(page, "analysis?moves=h2e2");
  await page.route("**/jobs_loader.js", (route) => route.abort(), { times: 1 });
  await fromMenu(page, "Share");
  await chooseFormat(page, "PGN");
  await expect(sheet(page).getByRole("alert")).toBeVisible();
  await button(sheet(page), "Try again").tap();
  await expect(sheet(page)).toContainText("1. H2-E2");
});

test("the other formats open again with their comments and variations", async ({ page }) => {
  await openRecord(page);
  const listed = await scoresheet(page).textContent();
  await fromMenu(page, "Share");
  const files = {};
  for (const format of ["Text", "DhtmlXQ", "XQF"]) files[format] = await saveAs(page, format);
  for (const [format, { bytes }] of Object.entries(files)) {
    await openRecord(page, bytes);
    await expect(scoresheet(page), format).toHaveText(listed);
  }
});

test("the FEN and the links are those of the board", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (format, label) => {
    await chooseFormat(page, format);
    await button(sheet(page), label).tap();
    await expect(sheet(page)).toContainText("Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await openRecord(page);
  await button(page, "Next").tap();
  await fromMenu(page, "Share");
  expect(await copied("FEN", "Copy")).toBe(await fen(page));
  expect(await copied("Position link", "Copy link")).toMatch(/#\/analysis\?n=1&moves=h2e2$/);
  await page.goto(await copied("Game link", "Copy link"));
  await expect(board(page)).toHaveAttribute("data-fen", STUDY_END);
});

test("a link says so if it leaves out comments or lines", async ({ page }) => {
  const warning = sheet(page).getByText("The link leaves out");
  await open(page, "analysis?moves=h2e2,h9g7");
  await fromMenu(page, "Share");
  await expect(sheet(page)).toContainText("moves=h2e2,h9g7");
  await expect(warning).toBeHidden();
  await button(sheet(page), "Close").tap();
  await openRecord(page);
  await fromMenu(page, "Share");
  await expect(warning).toBeVisible();
  await chooseFormat(page, "PGN");
  await expect(warning).toBeHidden();
});

test("a game's link brings its players and result, as text", async ({ page }) => {
  const red = "<b>A & B</b> #1? 100%!";
  await openRecord(
    page,
    `[Red "${red}"] [Black "老王"] [Event "Cup (final)"] 1. h2e2 h9g7 1/2-1/2`,
  );
  await fromMenu(page, "Share");
  const link = await sheet(page).locator(".link-text").textContent();
  expect(link).not.toMatch(/[()]/);
  for (const received of [`${link}.`, encodeURI(link)]) {
    await page.goto(received);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${red} vs 老王`);
    await expect(page.locator(".heading")).toContainText("Cup (final)");
    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", "1/2-1/2");
  }
});

test("a link that a messenger has cut says so, and shows no shorter game", async ({ page }) => {
  await openRecord(page);
  await fromMenu(page, "Share");
  const link = await sheet(page).locator(".link-text").textContent();
  await page.goto(link.slice(0, link.lastIndexOf(",")));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(board(page)).toBeHidden();
});

test("a name that looks escaped comes through a link unchanged", async ({ page }) => {
  await openRecord(page, '[Red "top%41"] [Black "%E7%8E%8B"] 1. h2e2 *');
  await fromMenu(page, "Share");
  await page.goto(await sheet(page).locator(".link-text").textContent());
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("top%41 vs %E7%8E%8B");
});

test("the link of a game played here has its result, and names only if it has any", async ({
  page,
}) => {
  const link = sheet(page).locator(".link-text");
  await open(page);
  await play(page, "h2e2");
  await fromMenu(page, "Share");
  await expect(link).toHaveText(/analysis\?n=1&moves=h2e2$/);
  await page.keyboard.press("Escape");
  await fromMenu(page, "Names");
  await sheet(page).getByRole("textbox", { name: "Red’s name" }).fill("Lan");
  await button(sheet(page), "Done").tap();
  await fromMenu(page, "Share");
  await expect(link).toHaveText(/\?n=1&red=Lan&moves=h2e2$/);

  await open(page, "new?opponent=computer&level=1&side=red");
  await play(page, "h2e2");
  await fromMenu(page, "Resign");
  await button(sheet(page), "Red resigns").tap();
  await expect(button(sheet(page), "Review")).toBeVisible();
  await page.keyboard.press("Escape");
  await fromMenu(page, "Share");
  await expect(link).toHaveText(/\?n=\d&black=[^&]+&result=0-1&moves=[\w,]+$/);
});

test("the picture shows the pieces where they stand", async ({ page }) => {
  await openRecord(page, "4k4/9/9/9/9/9/9/9/9/R2K5 w");
  await fromMenu(page, "Share");
  const { name, bytes } = await saveAs(page, "Picture");
  expect([name, bytes.subarray(1, 4).toString()]).toEqual(["study.png", "PNG"]);
  const redInk = await sheet(page)
    .getByRole("img")
    .evaluate((image) => {
      const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
      canvas.drawImage(image, 0, 0);
      // The middle of a0 and of b0.
      return [70, 170].map((x) => {
        const { data } = canvas.getImageData(x - 20, 970, 40, 40);
        return data.some((red, index) => index % 4 === 0 && red > 170 && data[index + 1] < 50);
      });
    });
  expect(redInk).toEqual([true, false]);
});

test("a share sheet gets the file, and one that refuses it loses nothing", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (!file.name.endsWith(".txt")) throw new DOMException("Denied", "NotAllowedError");
      globalThis.sent = await file.text();
    };
  });
  await openRecord(page);
  await fromMenu(page, "Share");
  await chooseFormat(page, "Text");
  await button(sheet(page), "Send…").tap();
  await expect.poll(() => page.evaluate(() => globalThis.sent)).toContain("1. C2=5 H8+7");
  await chooseFormat(page, "XQF");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(sheet(page), "Send…").tap(),
  ]);
  expect(download.suggestedFilename()).toBe("试局.xqf");
});
