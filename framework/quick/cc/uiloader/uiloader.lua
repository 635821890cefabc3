-- Builds cc.ui widgets from the JSON that Cocos Studio exports, and finds them afterwards:
--
--     local form = cc.uiloader:load("Login.ExportJson"):addTo(scene)
--     cc.uiloader:seekNodeByName(form, "ok"):onButtonClicked(logIn)
--
-- A widget's name is in the Lua field `name`, and not in the engine's `getName()`.
--
-- A `.csb` file goes to `cc.CSLoader` instead, and gives ccui widgets, which have no such field.

local listOf = require("framework.listOf")

---@class cc.uiloader : Class
local uiloader = class("uiloader")

---@param source string|table a file name or, with `bJsonStruct`, the decoded file
---@param options { bJsonStruct: boolean? }?
---@return cc.Node? root
---@return number? width that it was designed for
---@return number? height
function uiloader:load(source, options)
    local studio = require("framework.cc.uiloader.studio.documents")
    if options and options.bJsonStruct then
        return studio.build(source --[[@as table]])
    end
    return studio.open(source --[[@as string]])
end

---The first node with this tag, searching each branch to its end before the next.
---@param root cc.Node?
---@param tag integer
---@return any
function uiloader:seekNodeByTag(root, tag)
    if not root or root:getTag() == tag then
        return root
    end
    for _, child in ipairs(listOf(root:getChildren())) do
        local found = self:seekNodeByTag(child, tag)
        if found then
            return found
        end
    end
    return nil
end

---The first node with this name. A node's children are all tried before any of theirs.
---@param root cc.Node?
---@param name string
---@return any
function uiloader:seekNodeByName(root, name)
    if not root or root.name == name then
        return root
    end

    local children = listOf(root:getChildren())
    for _, child in ipairs(children) do
        if child.name == name then
            return child
        end
    end
    for _, child in ipairs(children) do
        local found = self:seekNodeByName(child, name)
        if found then
            return found
        end
    end
    return nil
end

---A loaded widget itself, or one that the layout put directly inside it. It looks no deeper.
---@param root cc.Node?
---@param name string
---@return any
function uiloader:seekNodeByNameFast(root, name)
    if not (root and root.subChildren) then
        return nil
    end
    return root.name == name and root or root.subChildren[name]
end

---@param root cc.Node?
---@param path string names with slashes between them
---@return any
function uiloader:seekNodeByPath(root, path)
    for name in path:gmatch("[^/]+") do
        root = self:seekNodeByNameFast(root, name)
    end
    return root
end

---In a file from Studio's scene editor, the node made for one of an object's components.
---@param root cc.Node?
---@param objectName string
---@param index integer
---@return any
function uiloader:seekComponents(root, objectName, index)
    return self:seekNodeByName(self:seekNodeByName(root, objectName), "Component" .. index)
end

return uiloader
