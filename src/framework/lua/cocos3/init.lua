-- The engine's Lua half is loaded before the main file starts (see setup.lua). A project requires
-- this module after its config.lua, and that is when the configuration takes effect.

if CC_USE_FRAMEWORK then
    require("cocos.framework.init")
end
