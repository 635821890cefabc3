-- Turns a file of Studio 2 into nodes.

local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")
local nodes = require("moonlens.studio.csb.nodes")
local timelines = require("moonlens.studio.timelines")
local tree = require("moonlens.studio.tree")
local unsupported = require("moonlens.host").unsupported
local widgets = require("moonlens.studio.csb.widgets")

local layout = {}

---What a node's builder knows of the file that it is in.
---@class StudioLoading
---@field isFirstFormat boolean whether Studio 2.0 wrote it, which only cocos2d-x 3.3 can load
---@field build fun(entry: table): cc.Node? makes a branch of the file
---@field include fun(name: string): cc.Node?, cc.Action? loads another file, with its timeline

---Studio's names for its 3D classes.
local SPATIAL = {
    GameNode3D = true,
    Light3D = true,
    Node3D = true,
    Particle3D = true,
    Sprite3D = true,
    UserCamera = true,
}

---@param entry table
---@param loading StudioLoading
---@return cc.Node?
local function create(entry, loading)
    -- A custom class needs a reader in C++. Without one, the original leaves the node out too.
    local class = entry.customClass ~= "" and entry.customClass or entry.class
    if entry.class == "ProjectNode" or entry.class == "SimpleAudio" then
        class = entry.class
    end

    local widgetClass = tree.WIDGETS[class]
    if class == entry.class and nodes[class] then
        return nodes[class](entry.options, loading)
    elseif class == entry.class and widgets[widgetClass] then
        local widget = engine.create(ccui[widgetClass] or unsupported("ccui." .. widgetClass))
        widgets[widgetClass](widget, entry.options, loading)
        return widget
    elseif SPATIAL[class] then
        unsupported("Cocos Studio's " .. class)
    end
    tree.warnOfClass(class)
    return nil
end

---@param document table
---@param onNode fun(node: cc.Node)? hears of every node but the root, after its own children
---@return cc.Node?
function layout.build(document, onNode)
    timelines.checkIsStudio2(document)
    for _, sheet in ipairs(document.sheets) do
        files.loadSheet(sheet)
    end

    local loading = { isFirstFormat = document.version == nil }

    function loading.build(entry)
        local node = create(entry, loading)
        for _, childEntry in ipairs(node and entry.children or {}) do
            local child = loading.build(childEntry)
            if node and child then
                tree.adopt(node, child)
                if onNode then
                    engine.callScript(onNode, child)
                end
            end
        end
        return node
    end

    function loading.include(name)
        local node = files.load(name, function(inner)
            return layout.build(inner, onNode)
        end)
        return node, engine.clone(timelines.model(name))
    end

    return loading.build(document.tree)
end

return layout
