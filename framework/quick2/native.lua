-- What the original has in C++, and Moonlens in Lua. A game's own framework stands on this too.

require("cocos.init")
require("moonlens.helpers")
require("framework.desktop")
require("framework.cocos2dx.constants")
require("framework.cocos2dx.colors")
require("framework.cocos2dx.Geometry")
require("framework.cocos2dx.conveniences")
require("framework.player")
require("moonlens.studio.init")
require("framework.widgets.init")

-- 2.2.6 binds this override again, and its framework takes it from the class's own table.
CCScale9Sprite.setContentSize = tolua.getcfunction(CCNode, "setContentSize")

local addImageAsync = CCTextureCache.addImageAsync

---2.2.6 reports a loaded image as an event, whose name comes before the texture.
---@param image string
---@param onLoaded fun(event: "addImageAsync", texture: cc.Ref)
function CCTextureCache:addImageAsync(image, onLoaded)
    local function report(texture)
        onLoaded("addImageAsync", texture)
    end
    -- Anything but a function is left for the binding to refuse.
    addImageAsync(self, image, type(onLoaded) == "function" and report or onLoaded)
end

CCLuaObjcBridge = require("moonlens.desktop.LuaObjcBridge")

require("moonlens.offline.init")
