-- A tree of widgets whose properties go through __index and __newindex, laid out and serialised.
local Widget = class()
function Widget:ctor(name)
    self.name, self.children = name, {}
    local values = { width = 0, height = 0 }
    self.style = setmetatable({}, {
        __index = function(_, key)
            return values[key]
        end,
        __newindex = function(_, key, value)
            self.changes = (self.changes or 0) + 1
            values[key] = value
        end,
    })
end
function Widget:add(child)
    self.children[#self.children + 1] = child
    child.parent = self
    return self
end
function Widget:measure()
    return 10, 4
end
function Widget:layout()
    self.style.width, self.style.height = self:measure()
    return self.style
end
function Widget:describe(out)
    out[#out + 1] = self.name .. "=" .. tostring(self.style.width)
    for _, child in pairs(self.children) do
        child:describe(out)
    end
    return out
end

local Label = class(Widget)
function Label:measure()
    return #self.name:upper() * 6, 12
end

local Row = class(Widget)
function Row:measure()
    local width, height = 0, 0
    for _, child in ipairs(self.children) do
        local style = child:layout()
        width, height = width + style.width, math.max(height, style.height)
    end
    return width, height
end

local function build(depth, name)
    if depth == 0 then
        return Label.new(name)
    end
    local row = Row.new(name):add(Widget.new("gap"))
    for i = 1, 3 do
        row:add(build(depth - 1, name .. i))
    end
    return row
end

local total = 0
for _ = 1, 25 do
    local root = build(6, "w")
    for _ = 1, 4 do
        total = total + select(2, pcall(root.layout, root)).width
    end
    total = total + #table.concat(root:describe({}), " ")
end
print(total)
