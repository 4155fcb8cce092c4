// How often the worker announces mate in the classical attacks, and that it then delivers it.
import { chuhe, corpusFile, fairyStockfish, judge, tool } from "./engines.js";

const TIME = 200;
const TARGET_PERCENT = 78;

const classics = corpusFile("classics.tsv", "engine-mates");
const [ours] = tool("mates", classics, chuhe(TIME), "--defender", "chuhe,nodes=20000");
const [theirs] = tool("mates", classics, fairyStockfish(TIME));
console.log(`${TIME} ms a position\n\nChuhe: ${ours}\nFairy-Stockfish: ${theirs}`);
judge(`${TARGET_PERCENT}%`, Number(ours.match(/([\d.]+)%$/)[1]) >= TARGET_PERCENT);
