-- One bar for each frame. Moonlens's os.clock counts work done, so every run draws the same.
local Chart = class("Chart", function()
    return display.newNode()
end)

local FRAME_MS, PIXELS_PER_MS, BAR_WIDTH = 1000 / 60, 9, 10
local CALM, STALLED = cc.c4f(0.5, 0.9, 0.6, 1), cc.c4f(1, 0.45, 0.4, 1)

function Chart:ctor(area)
    self:pos(area.x + 20, area.y + 20)
    self.tallest = area.height - 90
    local middle, size = area.width / 2 - 20, cc.size(area.width, area.height)
    display.newScale9Sprite("panel.png", middle, area.height / 2 - 20, size):addTo(self)
    self.caption = display.newTTFLabel({ text = "", size = 26, x = middle, y = area.height - 55 })
    self.caption:addTo(self)

    local budget = FRAME_MS * PIXELS_PER_MS
    local ends = { { 0, budget }, { area.width - 40, budget } }
    display.newLine(ends, { borderColor = cc.c4f(1, 1, 1, 0.6), borderWidth = 2 }):addTo(self)
    local note = "a frame lasts 16.7 ms"
    display.newTTFLabel({ text = note, size = 22, x = middle, y = budget + 20 }):addTo(self)
    self.bars = display.newDrawNode():addTo(self)
end

function Chart:reset()
    self.frames, self.worst = 0, 0
    self.bars:clear()
end

function Chart:addFrame(seconds)
    local ms, x = seconds * 1000, self.frames * BAR_WIDTH
    local top = cc.p(x + BAR_WIDTH - 2, math.min(ms * PIXELS_PER_MS, self.tallest))
    self.bars:drawSolidRect(cc.p(x, 0), top, ms > FRAME_MS and STALLED or CALM)

    self.frames, self.worst = self.frames + 1, math.max(self.worst, ms)
    self.caption:setString(string.format("frames: %d, slowest: %.1f ms", self.frames, self.worst))
end

return Chart
