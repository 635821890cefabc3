local inherit = {}

-- Each parent and then all of its own ancestors. A shared one is listed twice.
local function ancestorsOf(parents, list)
    for _, parent in ipairs(parents) do
        table.insert(list, parent)
        ancestorsOf(parent.parents, list)
    end
    return list
end

local function keepLastOfEach(list)
    local kept, seen = {}, {}
    for index = #list, 1, -1 do
        local ancestor = list[index]
        if not seen[ancestor] then
            seen[ancestor] = true
            table.insert(kept, 1, ancestor)
        end
    end
    return kept
end

local function newClass(name, parents, order)
    local function search(_, key)
        for _, ancestor in ipairs(order) do
            -- rawget, or the ancestor would ask its own parents out of turn.
            local value = rawget(ancestor, key)
            if value ~= nil then
                return value
            end
        end
    end
    return setmetatable({ name = name, parents = parents, order = order }, { __index = search })
end

function inherit.depthFirst(name, ...)
    return newClass(name, { ... }, ancestorsOf({ ... }, {}))
end

function inherit.heirsFirst(name, ...)
    return newClass(name, { ... }, keepLastOfEach(ancestorsOf({ ... }, {})))
end

return inherit
