-- `SceneReader`, which loads what Cocos Studio 1.6's scene editor exports: a tree of objects, each
-- with components. What an object shows is one of them.

local ComAttribute = require("moonlens.studio.components.ComAttribute")
local ComAudio = require("moonlens.studio.components.ComAudio")
local ComController = require("moonlens.studio.components.ComController")
local ComRender = require("moonlens.studio.components.ComRender")
local Fields = require("moonlens.studio.json.Fields")
local classes = require("moonlens.studio.classes")
local codecs = require("moonlens.codecs")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")
local tree = require("moonlens.studio.tree")

local SceneReader = {}

---Whether what an object shows is a child of an empty node, or the object's node itself.
local EMPTY_NODE, RENDER_NODE = 0, 1

local FROM_SHEET = 1

---`cc.ConfigType.COCOSTUDIO`.
local STUDIO_CONFIG = 1

---The scene that was loaded last, which is not retained.
---@type cc.Node?
local latest

---For each class of component that shows something, a function that makes the node.
---@type table<string, fun(path: string, saved: StudioFields): cc.Node?>
local VIEWS = {}

function VIEWS.CCSprite(path)
    return engine.create(cc.Sprite, path)
end

function VIEWS.CCTMXTiledMap(path)
    return engine.create(cc.TMXTiledMap, path)
end

function VIEWS.CCParticleSystemQuad(path)
    local particles = engine.create(cc.ParticleSystemQuad, path)
    if particles then
        engine.setPosition(particles, 0, 0)
    end
    return particles
end

function VIEWS.CCArmature(path, saved)
    local name = files.load(path, function(raw)
        local first = Fields.of(raw):objects("armature_data")[1]
        return first and first:text("name") or error("it holds no armature", 0)
    end)
    local armature = tree.armature(path, name)
    if saved:text("selectedactionname") ~= "" then
        engine.play(engine.getAnimation(armature), saved:text("selectedactionname"))
    end
    return armature
end

function VIEWS.GUIComponent(path)
    local widget = require("moonlens.studio.GUIReader"):widgetFromJsonFile(path)
    if not (widget and classes.isVersion2) then
        return widget
    end
    -- 2.x's widgets hear touches only in a group.
    local group = engine.create(classes.TouchGroup)
    engine.addWidget(group, widget)
    return group
end

---@param saved StudioFields
---@return cc.Node?
local function view(saved)
    local file = saved:object("fileData")
    local path = file:text("path")
    if file:number("resourceType") == FROM_SHEET and files.exists(file:text("plistFile")) then
        files.loadSheet(file:text("plistFile"))
        if files.frame(path) then
            return engine.createWithSpriteFrameName(cc.Sprite, path)
        end
    elseif files.exists(path) then
        return VIEWS[saved:text("classname")](files.fullPath(path), saved)
    end
    files.warnOfMissing(path)
    return nil
end

---For each other class, a function that makes the component.
---@type table<string, fun(path: string, saved: StudioFields): cc.Ref?>
local BEHAVIOURS = { CCComController = ComController.create }

function BEHAVIOURS.CCComAttribute(path)
    local attributes = ComAttribute.create()
    return path ~= "" and ComAttribute.parse(attributes, path) and attributes or nil
end

function BEHAVIOURS.CCComAudio(path)
    if path == "" then
        return nil
    end
    local audio = ComAudio.create()
    ComAudio.preloadEffect(audio, files.exists(path) and files.fullPath(path) or path)
    return audio
end

function BEHAVIOURS.CCBackgroundAudio(path, saved)
    local audio = BEHAVIOURS.CCComAudio(path, saved)
    if audio then
        ComAudio.setLoop(audio, saved:flag("loop"))
        ComAudio.playBackgroundMusic(audio)
    end
    return audio
end

---@param object StudioFields
---@return cc.Ref[] components
---@return cc.Ref? render the last that shows something, which is the only one that counts
local function loadComponents(object)
    local components, render = {}, nil
    for _, saved in ipairs(object:objects("components")) do
        local class = saved:text("classname")
        local name = saved:text("name", class)
        if VIEWS[class] then
            local node = view(saved)
            render = node and ComRender:create(node, name) or render
        elseif BEHAVIOURS[class] then
            local component = BEHAVIOURS[class](saved:object("fileData"):text("path"), saved)
            if component then
                engine.setName(component, name)
                components[#components + 1] = component
            end
        elseif class ~= "CCScene" then
            files.warn(('has a component of the class "%s", which is left out'):format(class))
        end
    end
    return components, render
end

---@param object StudioFields
---@param parent cc.Node?
---@param attachment integer
---@return cc.Node
local function build(object, parent, attachment)
    local components, render = loadComponents(object)
    local isShown = parent and render and attachment == RENDER_NODE
    local node = isShown and ComRender.getNode(render) or engine.create(cc.Node)
    if parent then
        components[#components + 1] = not isShown and render or nil
        engine.addChild(parent, node)
    end

    engine.setPosition(node, object:number("x"), object:number("y"))
    engine.setVisible(node, object:flag("visible", true))
    engine.setTag(node, object:number("objecttag", -1))
    engine.setLocalZOrder(node, object:number("zorder"))
    engine.setScaleX(node, object:number("scalex", 1))
    engine.setScaleY(node, object:number("scaley", 1))
    engine.setRotation(node, object:number("rotation"))
    engine.setName(node, object:text("name"))
    for _, component in ipairs(components) do
        engine.addComponent(node, component)
    end
    for _, child in ipairs(object:objects("gameobjects")) do
        if child:text("classname") == "CCNode" then
            build(child, node, attachment)
        end
    end
    if object:has("CanvasSize") then
        local canvas = object:object("CanvasSize")
        local size = { width = canvas:number("_width"), height = canvas:number("_height") }
        engine.setContentSize(node, size)
    end
    return node
end

---@param name string
---@param attachment integer?
---@return cc.Node
function SceneReader.createNodeWithSceneFile(_, name, attachment)
    local triggers
    latest = files.load(name, function(raw)
        local scene = Fields.of(raw)
        if scene:text("classname") ~= "CCNode" then
            error("it is not from Cocos Studio 1.6's scene editor", 0)
        end
        triggers = scene:list("Triggers")
        return build(scene, nil, attachment or EMPTY_NODE)
    end)
    local onTriggers = rawget(_G, "__onParseConfig")
    if onTriggers and #triggers > 0 then
        engine.callScript(onTriggers, STUDIO_CONFIG, codecs.encodeJson(triggers))
    end
    return latest
end

---@param node cc.Node
---@param tag integer
---@return cc.Node?
local function seek(node, tag)
    if engine.getTag(node) == tag then
        return node
    end
    for _, child in ipairs(tree.children(node)) do
        local found = seek(child, tag)
        if found then
            return found
        end
    end
    return nil
end

---@param tag integer
---@return cc.Node?
function SceneReader.getNodeByTag(_, tag)
    return latest and not tolua.isnull(latest) and seek(latest, tag) or nil
end

---@return cc.Ref
function SceneReader.getInstance()
    return host.singleton(classes.SceneReader)
end

SceneReader.sharedSceneReader, SceneReader.new = SceneReader.getInstance, SceneReader.getInstance

function SceneReader.destroyInstance()
    latest = nil
    ComAudio.endToLua()
end

SceneReader.purge = SceneReader.destroyInstance

---@return string
function SceneReader.sceneReaderVersion()
    return "1.0.0.0"
end

---@return integer attachment as in the original, the default, whatever the last scene was given
function SceneReader.getAttachComponentType()
    return EMPTY_NODE
end

return SceneReader
