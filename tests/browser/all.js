// One browser for all the tests. Positions are for an 800x600 page, or for the phone.

import { after } from "node:test";
import { shutDown } from "./site.js";
import "./scenes.js";
import "./keys.js";
import "./links.js";
import "./transfer.js";
import "./game.js";
import "./history.js";
import "./touch.js";
import "./controls.js";
import "./functions.js";
import "./lessons.js";
import "./course.js";
import "./exports.js";
import "./embeds.js";
import "./files.js";

after(shutDown);
