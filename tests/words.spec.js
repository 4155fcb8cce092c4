// Each language has one word for each thing, and it is the players' word. This needs no browser.

import { expect, test } from "@playwright/test";
import { articles, catalogue, lessons } from "./catalogues.js";

/** For each language: what to say, and the words that we do not use for it. */
const WORDS = {
  en: {
    server: /(?<!\/)\brelays?\b/i,
    "join, place": /\b(the|my|your|their|friend’s) seat\b|\bseats? (them|you)\b/i,
    "room for so many games": /\b[KM]B\b|byte/,
    download: /\bpacks?\b|\bcache/i,
    "log in": /signed in|signs you in/i,
    countdown: /byo-?yomi/i,
    "’": /\w'\w/,
  },
  "zh-Hans": {
    服务器: /中继/,
    "加入, 接着下": /座位|入座/,
    请应将: /被将军了/,
    游客: /访客/,
    本机: /[此本]设备|这台设备/,
    空间: /存储/,
    注释: /评注/,
    开局: /布局/,
    主变: /主线/,
    拆棋: /分析棋盘/,
    关键步: /关键时刻/,
    判罚: /裁决|裁定/,
    好友: /朋友/,
    拉黑: /屏蔽/,
    局: /[一这]盘/,
    文字: /文本|字符/,
    页面: /标签页/,
    蹩马腿: /别[住着]?马腿/,
  },
  "zh-Hant": {
    伺服器: /中繼|服務器/,
    "加入, 接著下": /座位|入座/,
    請應將: /被將軍了/,
    訪客: /遊客/,
    本機: /[此本]裝置|這[台部]裝置/,
    裝置: /設備/,
    註解: /評[注註]|[注註]釋/,
    開局: /[布佈]局/,
    主變: /主線/,
    拆棋: /分析棋盤/,
    覆盤: /[復複]盤/,
    關鍵步: /關鍵時刻/,
    判罰: /裁決|裁定/,
    好友: /朋友/,
    封鎖: /屏蔽|拉黑/,
    局: /[一這]盤/,
    連結: /鏈接/,
    檔案: /文件/,
    網路: /網絡/,
    登入: /登錄/,
    蹩馬腿: /別[住著]?馬腿/,
  },
  vi: {
    "máy chủ": /trạm/i,
    "vào lại ván": /(xin|vào|giữ|trả|lấy|xếp lại) chỗ[ .]*$|chỗ của (tôi|bạn)/i,
    máy: /thiết bị/i,
    link: /liên kết/i,
    "đối thủ": /bạn cờ|kỳ hữu/i,
    "chiếu bí": /chiếu hết/i,
    "danh thủ": /kiện tướng/i,
    "lời bình": /chú giải/i,
    "tải về": /tải xuống/i,
    "chơi ván nữa": /tái đấu/i,
  },
};

const textsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

for (const [language, words] of Object.entries(WORDS)) {
  test(`${language} keeps to its words`, () => {
    const texts = textsIn([catalogue(language), lessons(language), articles(language)]);
    const strays = Object.entries(words).flatMap(([ours, others]) =>
      texts.filter((text) => others.test(text)).map((text) => `Say ${ours} in: ${text}`),
    );
    expect(strays).toEqual([]);
  });
}
