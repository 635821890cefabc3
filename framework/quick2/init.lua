-- The framework is loaded before the main file starts (see setup.lua). A project requires this
-- module after its config.lua, and that is when the configuration takes effect.

-- This does nothing, unless the project has modules of its own to put in the place of ours.
require("moonlens.setup")

require("framework.early.vintage").keepThrough(require("framework.settings").apply)
