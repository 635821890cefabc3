local director = cc.Director:getInstance()

local DEFAULT_TRANSITION_SECONDS = 0.2

---By name in upper case: the transition's class, and the default of its detail if it takes one.
---@type table<string, { [1]: table, [2]: any }>
display.SCENE_TRANSITIONS = {}

for name, kind in pairs(require("moonlens.sceneTransitions")) do
    display.SCENE_TRANSITIONS[name] = { kind.class, kind.detail }
end

local scenesMade = 0

---An empty scene. Its `onEnter` is called only after `enableNodeEvents`.
---@param name string?
---@param options { physics: boolean? }?
---@return cc.Scene
function display.newScene(name, options)
    local scene = options and options.physics and cc.Scene:createWithPhysics() or cc.Scene:create()
    scenesMade = scenesMade + 1
    scene.name_ = (name or "<unknown-scene>") .. ":" .. scenesMade
    return scene
end

---@param scene cc.Scene
---@param kind string such as "fade", "slideInL" or "random", in any letter case
---@param seconds number?
---@param detail any the colour of a fade, or the direction of a flip or page turn
---@return cc.Scene transition
function display.wrapScene(scene, kind, seconds, detail)
    local found = display.SCENE_TRANSITIONS[tostring(kind):upper()]
    if tostring(kind):upper() == "RANDOM" then
        local all = table.values(display.SCENE_TRANSITIONS)
        found = all[math.random(#all)]
    elseif not found then
        error("display.wrapScene() - invalid transition " .. tostring(kind))
    end

    local Transition = found[1]
    seconds, detail = seconds or DEFAULT_TRANSITION_SECONDS, detail or found[2]
    if detail == nil then
        return Transition:create(seconds, scene)
    end
    return Transition:create(seconds, scene, detail)
end

---Shows `scene` from the next frame on. The first scene appears without its transition.
---@param scene cc.Scene
---@param kind string? a transition, as for `display.wrapScene`
---@param seconds number?
---@param detail any
function display.runScene(scene, kind, seconds, detail)
    if director:getRunningScene() then
        director:replaceScene(kind and display.wrapScene(scene, kind, seconds, detail) or scene)
    else
        director:runWithScene(scene)
    end
end

---@return cc.Scene? scene nil until the first scene has entered
function display.getRunningScene()
    return director:getRunningScene()
end
