import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadHclReader,
  readNothing
} from "./chunk-J33LFU6L.js";
import "./chunk-6E2BP5AP.js";
import "./chunk-JN7G5CIZ.js";
import "./chunk-EKYY5NRH.js";
import "./chunk-A2IEEWA6.js";
import "./chunk-PIO7KQIA.js";
import "./chunk-KPOE4I3O.js";
export {
  loadHclReader,
  readNothing
};
