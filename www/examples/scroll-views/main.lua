local WIDTH, HEIGHT, ROW, ROWS = 400, 420, 84, 12
local ICONS = { "coin.png", "star.png", "heart.png", "ball.png" }

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)

local function write(text, size, x, y)
    return display.newTTFLabel({ text = text, size = size, x = x, y = y })
end

local function newRows()
    local rows = display.newNode():size(WIDTH, ROWS * ROW)
    for index = 1, ROWS do
        local y = (ROWS - index + 0.5) * ROW
        display.newScale9Sprite("panel.png", WIDTH / 2, y, cc.size(WIDTH, ROW - 8)):addTo(rows)
        display.newSprite(ICONS[index % #ICONS + 1], 56, y):scale(0.8):addTo(rows)
        write(string.format("Row %d", index), 30, WIDTH / 2, y):addTo(rows)
    end
    return rows
end

-- The engine's view starts at the bottom. Its callback gets nothing useful, so ask the view.
local nativeStatus = write("Drag me", 28, 250, 60):addTo(scene)
local native = cc.ScrollView:create(cc.size(WIDTH, HEIGHT), newRows())
native:setDirection(cc.SCROLLVIEW_DIRECTION_VERTICAL)
native:updateInset()
native:setDelegate()
native:registerScriptHandler(function()
    nativeStatus:setString(string.format("offset %.0f", native:getContentOffset().y))
end, cc.SCROLLVIEW_SCRIPT_SCROLL)
native:pos(50, 110):addTo(scene)
write("cc.ScrollView", 34, 250, 575):addTo(scene)

-- quick's view names each event: began, moved, ended, clicked, scrollEnd.
local quickStatus = write("Drag me", 28, 710, 60):addTo(scene)
local quick = cc.ui.UIScrollView.new({ viewRect = cc.rect(510, 110, WIDTH, HEIGHT) })
quick:setDirection(cc.ui.UIScrollView.DIRECTION_VERTICAL)
quick:addScrollNode(newRows():pos(510, 110)):addTo(scene):resetPosition()
quick:onScroll(function(event)
    quickStatus:setString(event.name)
end)
write("cc.ui.UIScrollView", 34, 710, 575):addTo(scene)

return scene
