-- `GUIReader`, which loads what Cocos Studio 1.6's UI editor exports.

local ActionManager = require("moonlens.studio.ActionManagerEx")
local Fields = require("moonlens.studio.json.Fields")
local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")
local settings = require("moonlens.studio.json.settings")
local tree = require("moonlens.studio.tree")
local widgets = require("moonlens.studio.json.widgets")

local GUIReader = {}

---Versions before 0.2.5.0 name their fields in another way.
local OLDEST_VERSION = 250

---@type table<string, cc.Size>
local designSizes = {}

---@return cc.Ref
function GUIReader.getInstance()
    return host.singleton(classes.GUIReader)
end

GUIReader.shareReader, GUIReader.new = GUIReader.getInstance, GUIReader.getInstance

function GUIReader.destroyInstance()
    settings.widgetFolder, designSizes = "", {}
end

GUIReader.purge = GUIReader.destroyInstance

---@return string
function GUIReader.getFilePath()
    return settings.widgetFolder
end

---@param folder string
function GUIReader.setFilePath(_, folder)
    settings.widgetFolder = folder
end

---@param name string
---@return cc.Size
function GUIReader.getFileDesignSize(_, name)
    local size = designSizes[name] or { width = 0, height = 0 }
    return cc.size(size.width, size.height)
end

---@param name string
---@param size cc.Size
function GUIReader.storeFileDesignSize(_, name, size)
    designSizes[name] = { width = size.width, height = size.height }
end

---@param version string such as "1.6.0.0"
---@return integer number such as 1600
function GUIReader.getVersionInteger(_, version)
    local a, b, c, d = version:match("^(%d+)%.(%d+)%.(%d+)%.(%d+)")
    return a and a * 1000 + b * 100 + c * 10 + d or 0
end

---@param entry StudioFields
---@return ccui.Widget?
local function build(entry)
    local widget = widgets.create(entry:text("classname"), entry:object("options"))
    if not widget then
        tree.warnOfClass(entry:text("classname"))
        return nil
    end
    for _, childEntry in ipairs(entry:objects("children")) do
        local child = build(childEntry)
        if child then
            -- 2.x measures from the anchor, as the editor does.
            if not classes.isVersion2 then
                widgets.measureFromCorner(child, widget)
            end
            tree.adopt(widget, child)
        end
    end
    return widget
end

---@param document StudioFields
local function checkKind(document)
    local version = document:text("version")
    if document:has("tree") or document:has("Content") then
        error("Cocos Studio 2 wrote it, so it is not for GUIReader", 0)
    elseif not document:has("widgetTree") then
        error("it has no widgetTree", 0)
    elseif version:find("^0") and GUIReader:getVersionInteger(version) < OLDEST_VERSION then
        error("exports from before version 0.2.5 are not supported in Moonlens", 0)
    end
end

---@param name string
---@return ccui.Widget?
function GUIReader:widgetFromJsonFile(name)
    return files.load(name, function(raw)
        local document = Fields.of(raw)
        checkKind(document)
        settings.widgetFolder = files.split(name)
        for _, sheet in ipairs(document:list("textures")) do
            files.loadSheet(settings.widgetFolder .. sheet)
        end

        local root, designSize = build(document:object("widgetTree")), document:size("design")
        GUIReader.storeFileDesignSize(self, name, designSize)
        if root then
            local size = engine.getContentSize(root)
            if size.width == 0 and size.height == 0 then
                engine.setContentSize(root, designSize)
            end
            ActionManager.register(name, document:object("animation"), root)
        end
        return root
    end)
end

GUIReader.widgetFromBinaryFile = GUIReader.widgetFromJsonFile

return GUIReader
