-- For each of Studio 2's classes that is no widget, a function from its options to a node.

local ComAudio = require("moonlens.studio.components.ComAudio")
local basics = require("moonlens.studio.csb.basics")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local resources = require("moonlens.studio.csb.resources")
local tree = require("moonlens.studio.tree")

---@type table<string, fun(options: table, loading: StudioLoading): cc.Node>
local nodes = {}

---`cc.POSITION_TYPE_GROUPED`.
local GROUPED = 2

---`GL_SRC_ALPHA_SATURATE`.
local LAST_BLEND_FACTOR = 0x308

---@param options table
---@return cc.Node
local function plain(options)
    return basics.applyToNode(engine.create(cc.Node), options.node or options)
end

---Studio 2.1 sometimes saved uninitialised memory as a blend function, which OpenGL then refuses.
---@param node cc.Node
---@param blend { src: integer, dst: integer }?
local function applyBlend(node, blend)
    local function isFactor(factor)
        return factor >= 0 and factor <= LAST_BLEND_FACTOR
    end
    if blend and isFactor(blend.src) and isFactor(blend.dst) then
        engine.setBlendFunc(node, blend)
    end
end

nodes.Node, nodes.SingleNode = plain, plain

function nodes.Sprite(options)
    local sprite = basics.applyToNode(engine.create(cc.Sprite), options.node)
    local name, source = resources.picture(options.file)
    if source == resources.FILE then
        engine.setTexture(sprite, name)
    elseif name then
        engine.setSpriteFrame(sprite, name)
    end
    applyBlend(sprite, options.blend)
    if options.node.color.a ~= 255 then
        engine.setOpacity(sprite, options.node.color.a)
    end
    engine.setFlippedX(sprite, options.node.flipX)
    engine.setFlippedY(sprite, options.node.flipY)
    return sprite
end

function nodes.Particle(options, loading)
    local file = resources.file(options.file)
    local particles = file and engine.create(cc.ParticleSystemQuad, file)
    if not particles then
        return plain(options)
    end
    applyBlend(particles, options.blend)
    if not loading.isFirstFormat then
        engine.setPositionType(particles, GROUPED)
    end
    return basics.applyToNode(particles, options.node)
end

function nodes.GameMap(options)
    local file = resources.file(options.file)
    local map = file and engine.create(cc.TMXTiledMap, file)
    if not map then
        return plain(options)
    end
    options.node.size = engine.getContentSize(map)
    return basics.applyToNode(map, options.node)
end

function nodes.SimpleAudio(options, loading)
    local node, audio = plain(options), ComAudio.create()
    ComAudio.setFile(audio, options.file.path)
    ComAudio.setLoop(audio, options.loops)
    engine.setName(audio, loading.isFirstFormat and options.name or "playable_extension")
    engine.addComponent(node, audio)
    return node
end

function nodes.ArmatureNode(options)
    local file = resources.file(options.file)
    if not file then
        return plain(options)
    end
    local folder, leaf = files.split(files.fullPath(file))
    engine.addSearchPath(engine.getInstance(cc.FileUtils), folder)
    local armature = tree.armature(folder .. leaf, (leaf:gsub("%.[^.]*$", "")))
    local animation = engine.getAnimation(armature)
    if options.plays then
        engine.play(animation, options.animation, -1, options.loops and 1 or 0)
    else
        engine.play(animation, options.animation)
        engine.gotoAndPause(animation, 0)
    end
    return basics.applyToNode(armature, options.node)
end

---@param class table
---@param options table
---@return cc.Node
local function bone(class, options)
    local node = engine.create(class)
    engine.setDebugDrawLength(node, options.length)
    applyBlend(node, options.blend)
    return basics.applyToNode(node, options.node)
end

function nodes.BoneNode(options)
    return bone(ccs.BoneNode, options)
end

function nodes.SkeletonNode(options)
    return bone(ccs.SkeletonNode, options)
end

---Another file, whose own timeline then runs on it. Since Studio 2.1 that waits to be played.
function nodes.ProjectNode(options, loading)
    if not files.exists(options.file) then
        files.warnOfMissing(options.file)
        return plain(options)
    end
    local node, action = loading.include(options.file)
    node = basics.applyToNode(node or engine.create(cc.Node), options.node)
    if action then
        engine.setTimeSpeed(action, options.speed or engine.getTimeSpeed(action))
        engine.runAction(node, action)
        engine[loading.isFirstFormat and "gotoFrameAndPlay" or "gotoFrameAndPause"](action, 0)
    end
    return node
end

return nodes
