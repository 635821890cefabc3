-- Lays out and describes a tree of widgets: recursion through methods, `pairs`, and formatting.
local Widget = class()
Widget.kind = "widget"
function Widget:ctor(options)
    for key, value in pairs(options) do
        self[key] = value
    end
end
function Widget:measure()
    return self.width, self.height
end
function Widget:place(x, y)
    self.x, self.y = x, y
end
function Widget:describe(lines)
    lines[#lines + 1] = string.format("%s at %d,%d", self.kind, self.x, self.y)
end

local Label = class(Widget)
Label.kind = "label"
function Label:measure()
    return #self.text * 8, 16
end

local Box = class(Widget)
Box.kind, Box.gap = "box", 4
function Box:ctor(options, children)
    Box.super.ctor(self, options)
    self.children = children
end
function Box:measure()
    local along, across = 0, 0
    for _, child in ipairs(self.children) do
        local length, breadth = self:orient(child:measure())
        along, across = along + length + self.gap, math.max(across, breadth)
    end
    return self:orient(along, across)
end
function Box:orient(a, b)
    if self.isColumn then
        return b, a
    end
    return a, b
end
function Box:place(x, y)
    Box.super.place(self, x, y)
    for _, child in ipairs(self.children) do
        child:place(x, y)
        local dx, dy = self:orient(self:orient(child:measure()) + self.gap, 0)
        x, y = x + dx, y + dy
    end
end
function Box:describe(lines)
    Box.super.describe(self, lines)
    for _, child in ipairs(self.children) do
        child:describe(lines)
    end
end

local function build(depth, number)
    if depth == 0 then
        return number % 2 == 0 and Label.new({ text = "No." .. number })
            or Widget.new({ width = number % 40, height = 20 })
    end
    local children = {}
    for index = 1, 4 do
        children[index] = build(depth - 1, number * 4 + index)
    end
    return Box.new({ isColumn = depth % 2 == 0 }, children)
end

local total = 0
for round = 1, 80 do
    local root, lines = build(5, round), {}
    root:place(0, 0)
    root:describe(lines)
    total = total + #table.concat(lines, "\n")
end

print(total)
