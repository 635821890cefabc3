-- The framework is loaded before the main file starts (see setup.lua). A project requires this
-- module after its config.lua, and that is when the configuration takes effect.

require("framework.early.vintage").keepThrough(require("framework.settings").apply)
