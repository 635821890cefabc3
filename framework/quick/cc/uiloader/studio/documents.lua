-- Studio exports two kinds of JSON: a layout of widgets from its UI editor, and a tree of objects
-- with components from its scene editor. A component can be a whole layout.

local host = require("moonlens.host")
local layout = require("framework.cc.uiloader.studio.layout")
local resources = require("framework.cc.uiloader.studio.resources")

local documents = {}

---@type table<string, fun(file: { path: string, plistFile: string? }): cc.Node?>
local COMPONENTS = {
    CCScene = function()
        return cc.Scene:create()
    end,
    CCSprite = function(file)
        return display.newSprite((file.plistFile or "") == "" and file.path or "#" .. file.path)
    end,
    CCParticleSystemQuad = function(file)
        return cc.ParticleSystemQuad:create(file.path):pos(0, 0)
    end,
    GUIComponent = function(file)
        return (documents.open(file.path))
    end,
    CCArmature = function(file)
        local name = io.pathinfo(file.path).basename
        return require("moonlens.studio.tree").armature(file.path, name)
    end,
}

---@param component { classname: string, fileData: table? }
---@return cc.Node?
local function buildComponent(component)
    local build, file = COMPONENTS[component.classname], component.fileData or {}
    if not build then
        print("CCSSceneLoader - not support classname:" .. tostring(component.classname))
        return nil
    end
    resources.loadAtlas(file.plistFile)
    return build(file)
end

---@param object table
---@return cc.Node
local function buildObject(object)
    local node = display.newNode():pos(object.x or 0, object.y or 0):rotation(object.rotation or 0)
    node.name = object.name or "no name"
    node:setScaleX(object.scalex or 1)
    node:setScaleY(object.scaley or 1)
    node:setVisible((object.visible or 0) ~= 0)
    node:zorder(object.zorder or 0):setTag(object.objecttag or 0)

    for index, component in ipairs(object.components or {}) do
        local part = buildComponent(component)
        if part then
            part:addTo(node).name = "Component" .. index
        end
    end
    for _, child in ipairs(object.gameobjects or {}) do
        node:addChild(buildObject(child))
    end
    return node
end

---@param document table a decoded export
---@return cc.Node? root
---@return number? width
---@return number? height
function documents.build(document)
    if document.components then
        return buildObject(document)
    end
    if checknumber(tostring(document.Version or document.version):match("^%d+")) > 1 then
        return layout.build(require("framework.cc.uiloader.studio.version2")(document))
    end
    return layout.build(document)
end

---@param name string
---@return cc.Node? root
---@return number? width
---@return number? height
function documents.open(name)
    if name:lower():find("%.csb$") then
        if not cc.CSLoader then
            host.unsupported("cc.uiloader:load for .csb files (" .. name .. ")")
        end
        return cc.CSLoader:getInstance():createNodeWithFlatBuffersFile(name)
    end

    local document, problem = resources.readJson(name)
    if not document then
        print("uiloader - load file fail:" .. name)
        host.warn(name .. " cannot be loaded as a Cocos Studio export: " .. problem)
        return nil
    end
    return resources.searchingBeside(name, documents.build, document)
end

return documents
