-- Turns an export of Studio 1.6's animation editor into nodes, for `cc.CSLoader`.

local ComAudio = require("moonlens.studio.components.ComAudio")
local Fields = require("moonlens.studio.json.Fields")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local settings = require("moonlens.studio.json.settings")
local tree = require("moonlens.studio.tree")
local widgets = require("moonlens.studio.json.widgets")

---@param node cc.Node
---@param options StudioFields
---@return cc.Node node
local function place(node, options)
    local anchor, size = options:point("anchorPoint", 0.5), options:size("")
    if anchor.x ~= 0.5 or anchor.y ~= 0.5 then
        engine.setAnchorPoint(node, anchor)
    end
    if size.width ~= 0 or size.height ~= 0 then
        engine.setContentSize(node, size)
    end
    engine.setPosition(node, options:number("x"), options:number("y"))
    engine.setScaleX(node, options:number("scaleX", 1))
    engine.setScaleY(node, options:number("scaleY", 1))
    engine.setRotation(node, options:number("rotation"))
    engine.setLocalZOrder(node, options:number("ZOrder"))
    engine.setVisible(node, options:flag("visible"))
    engine.setOpacity(node, options:number("opacity", 255))
    engine.setColor(node, options:color("color"))
    engine.setTag(node, options:number("tag"))
    return node
end

---@type table<string, fun(options: StudioFields): cc.Node?>
local NODES = {}

function NODES.Node(options)
    return place(engine.create(cc.Node), options)
end

function NODES.SubGraph(options)
    local name = options:text("fileName")
    local node = name ~= "" and require("moonlens.studio.CSLoader"):createNode(name)
    return place(node or engine.create(cc.Node), options)
end

function NODES.Sprite(options)
    local sprite, name = engine.create(cc.Sprite), options:text("fileName")
    if files.frame(name) then
        engine.setSpriteFrame(sprite, name)
    elseif name ~= "" then
        engine.setTexture(sprite, settings.loaderFolder .. name)
    end
    engine.setFlippedX(sprite, options:flag("flipX"))
    engine.setFlippedY(sprite, options:flag("flipY"))
    return place(sprite, options)
end

function NODES.Particle(options)
    local particles = engine.create(cc.ParticleSystemQuad, options:text("plistFile"))
    if particles then
        engine.setTotalParticles(particles, options:number("particleNum"))
    end
    return particles and place(particles, options)
end

function NODES.TMXTiledMap(options)
    if options:text("tmxFile") ~= "" then
        return engine.create(cc.TMXTiledMap, options:text("tmxFile"))
    end
    local xml, folder = options:text("tmxString"), options:text("resourcePath")
    return engine.createWithXML(cc.TMXTiledMap, xml, folder)
end

---@param node cc.Node
---@param options StudioFields
local function finish(node, options)
    for _, field in ipairs({ "rotationSkewX", "rotationSkewY", "skewX", "skewY" }) do
        if options:number(field) ~= 0 then
            engine["set" .. field:gsub("^%l", string.upper)](node, options:number(field))
        end
    end
    engine.setUserObject(node, engine.create(ccs.ActionTimelineData, options:number("actionTag")))
    for _, saved in ipairs(options:objects("components")) do
        if saved:text("componentType") == "ComAudio" then
            local audio = ComAudio.create()
            engine.setName(audio, saved:text("componentName"))
            engine.setEnabled(audio, saved:flag("componentEnabled"))
            ComAudio.setFile(audio, saved:text("comAudioFilePath"))
            ComAudio.setLoop(audio, saved:flag("comAudioloop"))
            engine.addComponent(node, audio)
        end
    end
end

---@param entry StudioFields
---@param isFor3x boolean whether positions are measured from the corner already
---@return cc.Node?
local function build(entry, isFor3x)
    local class, options = entry:text("classname"), entry:object("options")
    local node = NODES[class] and NODES[class](options) or widgets.create(class, options)
    if not node then
        tree.warnOfClass(class)
        return nil
    end
    finish(node, options)
    for _, childEntry in ipairs(entry:objects("children")) do
        local child = build(childEntry, isFor3x)
        if child then
            if not isFor3x then
                widgets.measureFromCorner(child, node)
            end
            tree.adopt(node, child)
        end
    end
    return node
end

---@param raw table
---@return cc.Node?
return function(raw)
    local document, folder = Fields.of(raw), settings.loaderFolder
    if document:has("Content") then
        error("it is Studio 2's JSON, which cc.CSLoader has never read: publish a .csb", 0)
    elseif document:has("widgetTree") then
        error("it is from Studio 1.6's UI editor, so it is for ccs.GUIReader", 0)
    elseif not document:has("nodeTree") then
        error("it has no nodeTree", 0)
    end
    for index, sheet in ipairs(document:list("textures")) do
        files.loadSheet(folder .. sheet, folder .. (document:list("texturesPng")[index] or ""))
    end
    return build(document:object("nodeTree"), document:text("cocos2dVersion") == "3.x")
end
