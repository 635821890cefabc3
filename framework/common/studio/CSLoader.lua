-- `cc.CSLoader`, which loads the layouts and timelines of Cocos Studio 2.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local host = require("moonlens.studio.host")
local layout = require("moonlens.studio.layout")
local settings = require("moonlens.studio.json.settings")
local timelines = require("moonlens.studio.timelines")
local warn = require("moonlens.host").warn

local CSLoader = {}

---@return cc.Ref
function CSLoader.getInstance()
    return host.singleton(cc.CSLoader)
end

CSLoader.new = CSLoader.getInstance

-- In the original these set up and drop a table of C++ functions.
function CSLoader.init() end
function CSLoader.purge() end

function CSLoader.destroyInstance()
    settings.loaderFolder, settings.recordsFolder = "", true
    timelines.forgetAll()
end

---The original goes by a name's ending, in exactly these letters, and gives nil for any other.
---@param name any
---@return boolean
local function isLoadable(name)
    local ending = tostring(name):match("%.([^.]*)$")
    if ending == "csb" or ending == "json" or ending == "ExportJson" then
        return true
    end
    warn(
        ('cc.CSLoader loads only .csb, .json and .ExportJson files, not "%s"'):format(
            tostring(name)
        )
    )
    return false
end

---@param name string
---@param onNode fun(node: cc.Node)?
---@return cc.Node?
function CSLoader.createNodeWithFlatBuffersFile(_, name, onNode)
    return files.load(name, function(document)
        return require("moonlens.studio.csb.layout").build(document, onNode)
    end)
end

---@param json string
---@return cc.Node?
function CSLoader.loadNodeWithContent(_, json)
    return files.within("(a string)", function()
        return require("moonlens.studio.json.nodes")(files.decodeJson(json))
    end)
end

---@param name string
---@return cc.Node?
function CSLoader.loadNodeWithFile(_, name)
    return files.load(name, require("moonlens.studio.json.nodes"))
end

---@param name string
---@return cc.Node?
function CSLoader:createNodeFromJson(name)
    settings.loaderFolder = settings.recordsFolder and files.split(name) or ""
    settings.widgetFolder = settings.loaderFolder
    return CSLoader.loadNodeWithFile(self, name)
end

---@param name string
---@param onNode fun(node: cc.Node)? hears of every node but the root
---@return cc.Node?
function CSLoader:createNode(name, onNode)
    if not isLoadable(name) then
        return nil
    elseif files.isBinary(name) then
        return CSLoader.createNodeWithFlatBuffersFile(self, name, onNode)
    end
    return CSLoader.createNodeFromJson(self, name)
end

---@param name string
---@param onNode fun(node: cc.Node)?
---@return cc.Node? root which fills the screen, with its children laid out to match
function CSLoader:createNodeWithVisibleSize(name, onNode)
    local root = CSLoader.createNode(self, name, onNode)
    if root then
        engine.setContentSize(root, engine.getVisibleSize(engine.getInstance(cc.Director)))
        layout.refreshChildren(root)
    end
    return root
end

---@param name string
---@return cc.Action?
function CSLoader.createTimeline(_, name)
    return isLoadable(name) and engine.clone(timelines.model(name)) or nil
end

---@return string
function CSLoader.getJsonPath()
    return settings.loaderFolder
end

---@param folder string
function CSLoader.setJsonPath(_, folder)
    settings.loaderFolder = folder
end

---@return boolean
function CSLoader.isRecordJsonPath()
    return settings.recordsFolder
end

---@param records boolean
function CSLoader.setRecordJsonPath(_, records)
    settings.recordsFolder = records
end

return CSLoader
