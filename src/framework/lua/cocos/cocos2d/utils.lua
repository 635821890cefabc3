cc.utils = require("moonlens.unsupported")(cc.utils or {}, "cc.utils", { "captureScreen" })

---@param parent cc.Node
---@param path string[] one name for each level
---@param level integer
---@param found cc.Node[]
local function collect(parent, path, level, found)
    for _, child in ipairs(parent:getChildren()) do
        local matches = child:getName():find("^" .. path[level] .. "$")
        if matches and level == #path then
            table.insert(found, child)
        elseif matches then
            collect(child, path, level + 1, found)
        end
    end
end

---The children with a name. "a/b" goes down two levels, and "//b" searches at every depth. The
---engine reads each name as a regular expression; here it is a Lua pattern, so ".*" works alike.
---@param root cc.Node
---@param name string
---@return cc.Node[]
function cc.utils.findChildren(_, root, name)
    local path, found = {}, {}
    for level in name:gmatch("[^/]+") do
        path[#path + 1] = level:gsub("%-", "%%-")
    end

    local function search(node)
        collect(node, path, 1, found)
        for _, child in ipairs(name:find("^//") and node:getChildren() or {}) do
            search(child)
        end
    end
    search(root)
    return found
end
