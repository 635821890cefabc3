-- quick 2.2.1 kept its helpers out of the engine's classes. They lived in four Lua classes, and
-- `extend` made one of those the metatable of an object's PEER, the table of its Lua fields. A
-- lookup searches the peer, and follows the peer's `__index`, before it tries the engine's class:
--
--     sprite --peer--> { } --__index--> CCSpriteExtend --__index--> CCNodeExtend
--        '--class--> CCSprite --base--> CCNode
--
-- So a function written into CCNodeExtend reaches every extended node, old or new, and no other.

---@param name string
---@param parent table?
---@return any
local function defineExtension(name, parent)
    local Extension = class(name, parent)

    ---@param node cc.Node
    ---@return cc.Node node
    function Extension.extend(node)
        local peer = tolua.getpeer(node) or {}
        tolua.setpeer(node, setmetatable(peer, Extension))
        return node
    end

    return Extension
end

CCNodeExtend = defineExtension("CCNodeExtend")
CCLayerExtend = defineExtension("CCLayerExtend", CCNodeExtend)
CCSceneExtend = defineExtension("CCSceneExtend", CCNodeExtend)
CCSpriteExtend = defineExtension("CCSpriteExtend", CCNodeExtend)

-- These are the very functions that 2.2.6 puts in the engine's classes.
local NODE_HELPERS = [[align schedule performWithDelay
    onEnter onEnterTransitionFinish onExitTransitionStart onExit onCleanup]]

for name in NODE_HELPERS:gmatch("%a+") do
    CCNodeExtend[name] = cc.Node[name]
end
CCSpriteExtend.playAnimationOnce = cc.Sprite.playAnimationOnce
CCSpriteExtend.playAnimationForever = cc.Sprite.playAnimationForever
CCSceneExtend.markAutoCleanupImage = cc.Scene.markAutoCleanupImage

---@param enabled boolean
---@param handler fun(name: string)? hears the events in place of `onEnter` and its fellows
---@return self
function CCNodeExtend:setNodeEventEnabled(enabled, handler)
    return cc.Node.setNodeEventEnabled(self, enabled, handler and function(event)
        handler(event.name)
    end)
end

---@param cleanup boolean? true by default
function CCNodeExtend:removeSelf(cleanup)
    if not tolua.isnull(self) then
        self:removeFromParentAndCleanup(cleanup ~= false)
    end
end

local extendScene = CCSceneExtend.extend

---A scene also starts to hear its lifecycle.
---@param scene cc.Scene
---@return cc.Scene scene
function CCSceneExtend.extend(scene)
    scene:setAutoCleanupEnabled()
    extendScene(scene):setNodeEventEnabled(true)
    return scene
end

-- 2.2.1's `display` extended all that it made, and 2.2.6's extends nothing. The difference shows
-- once a program adds a function to one of the four, so that is when ours starts to.

local MAKERS = {
    [CCNodeExtend] = "newNode newClippingRegionNode newBatchNode newCircle newRect newPolygon",
    [CCLayerExtend] = "newLayer newColorLayer",
    [CCSceneExtend] = "newScene",
    [CCSpriteExtend] = "newSprite newTilesSprite",
}

local function extendAllThatDisplayMakes()
    for Extension, names in pairs(MAKERS) do
        getmetatable(Extension).__newindex = nil
        for name in names:gmatch("%a+") do
            local make = display[name]
            display[name] = function(...)
                return Extension.extend(make(...))
            end
        end
    end
end

setmetatable(CCNodeExtend, {})
for Extension in pairs(MAKERS) do
    getmetatable(Extension).__newindex = function(_, name, value)
        extendAllThatDisplayMakes()
        Extension[name] = value
    end
end
