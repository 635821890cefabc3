-- The framework is loaded before the main file starts (see setup.lua). A project requires this
-- module after its config.lua, and that is when the configuration takes effect.

-- This does nothing, unless the project has modules of its own to put in the place of ours.
require("moonlens.setup")

require("framework.settings").apply()

if LOAD_DEPRECATED_API then
    ui = require("framework.ui")
    display.addSpriteFramesWithFile = DEPRECATED(
        display.addSpriteFrames,
        "display.addSpriteFramesWithFile",
        "display.addSpriteFrames"
    )
end
