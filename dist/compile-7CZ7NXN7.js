import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  compile,
  compileProgram
} from "./chunk-C4DU6FB7.js";
import "./chunk-Y6IOTSSF.js";
import "./chunk-MOMOKKFI.js";
import "./chunk-6K7VWQDQ.js";
import "./chunk-PO7VZRB6.js";
import "./chunk-4HMGVUGB.js";
import "./chunk-YXT2D73H.js";
import "./chunk-MGCKCA6F.js";
import "./chunk-24FXI5CO.js";
import "./chunk-ULONQ6OE.js";
import "./chunk-X52W5CHC.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-K7E4MPPN.js";
import "./chunk-BSWFWZMI.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";
export {
  compile,
  compileProgram
};
