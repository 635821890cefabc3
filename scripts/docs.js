import { writeFileSync } from "node:fs";
import { makeReference, REFERENCE_PATH } from "./api/reference.js";
import { build } from "./lib/build.js";

build("quick");
writeFileSync(REFERENCE_PATH, makeReference());
