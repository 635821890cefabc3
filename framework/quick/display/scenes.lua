local director = cc.Director:getInstance()

local DEFAULT_TRANSITION_SECONDS = 0.2

---By name in upper case: the transition's class, how many arguments its `create` takes, and the
---default for the third.
---@type table<string, { [1]: table, [2]: integer, [3]: any }>
display.SCENE_TRANSITIONS = {}

for name, kind in pairs(require("moonlens.sceneTransitions")) do
    display.SCENE_TRANSITIONS[name] = { kind.class, kind.detail == nil and 2 or 3, kind.detail }
end

---A scene whose `onEnter` and `onExit` methods are called.
---@param name string?
---@return cc.Scene
function display.newScene(name)
    local scene = cc.Scene:create():setNodeEventEnabled(true)
    scene.name = name or "<unknown-scene>"
    scene:setAutoCleanupEnabled()
    return scene
end

---@param kind any
---@return { [1]: table, [2]: integer, [3]: any }?
local function findTransition(kind)
    local name = tostring(kind):upper():gsub("^CCTRANSITION", "")
    if name == "RANDOM" then
        local all = table.values(display.SCENE_TRANSITIONS)
        return all[math.random(#all)]
    end
    return display.SCENE_TRANSITIONS[name]
end

---@param scene cc.Scene
---@param kind string such as "fade", "slideInL" or "random", in any letter case
---@param seconds number?
---@param detail any the colour of a fade, or the direction of a flip or page turn
---@return cc.Scene transition or `scene` itself, if there is no such kind
function display.wrapSceneWithTransition(scene, kind, seconds, detail)
    local found = findTransition(kind)
    if not found then
        printError("display.wrapSceneWithTransition() - invalid transitionType %s", tostring(kind))
        return scene
    end

    local Transition, argumentCount, defaultDetail = found[1], found[2], found[3]
    local arguments = { seconds or DEFAULT_TRANSITION_SECONDS, scene, detail or defaultDetail }
    return Transition:create(unpack(arguments, 1, argumentCount))
end

---Shows `scene` from the next frame on. The first scene appears without its transition.
---@param scene cc.Scene
---@param kind string? a transition, as for `display.wrapSceneWithTransition`
---@param seconds number?
---@param detail any
function display.replaceScene(scene, kind, seconds, detail)
    if not director:getRunningScene() then
        director:runWithScene(scene)
    elseif kind then
        director:replaceScene(display.wrapSceneWithTransition(scene, kind, seconds, detail))
    else
        director:replaceScene(scene)
    end
end

---@return cc.Scene? scene nil until the first scene has entered
function display.getRunningScene()
    return director:getRunningScene()
end

---Stops all actions and timers. Touches still arrive.
function display.pause()
    director:pause()
end

function display.resume()
    director:resume()
end
