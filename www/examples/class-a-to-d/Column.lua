-- Draws an instance under its class and that class's parent.
local Column = class("Column", function()
    return display.newNode()
end)

local FOUND, MISSED = cc.c3b(130, 230, 160), cc.c3b(255, 190, 110)

function Column:ctor(names, link)
    self.instance = names[1]
    for index, name in ipairs(names) do
        local y = 135 + index * 140
        display.newScale9Sprite("panel.png", 0, y, cc.size(260, 76)):addTo(self)
        display.newTTFLabel({ text = name, size = 34, x = 0, y = y }):addTo(self)
        if index < #names then
            display.newTTFLabel({ text = "↑ " .. link, size = 26, x = 0, y = y + 70 }):addTo(self)
        end
    end
    self.field = display.newTTFLabel({ text = "", size = 28, x = 0, y = 195 }):addTo(self)
    self.method = display.newTTFLabel({ text = "", size = 28, x = 0, y = 150 }):addTo(self)
end

function Column:report(field, method)
    self.field:setString(self.instance .. ".field: " .. field)
    self.method:setString(self.instance .. ".greet: " .. type(method))
    self.method:setColor(method and FOUND or MISSED)
end

return Column
