-- run: --frames 90 --drag 100,300,100,100@2
local view = cc.ScrollView:create(cc.size(400, 400)):setDirection(1)
view:setContentSize(cc.size(400, 700))
local lowest = 0
view:setDelegate()
view:registerScriptHandler(function()
    lowest = math.min(lowest, view:getContentOffset().y)
end, 0)

local director = cc.Director:getInstance()
director:runWithScene(cc.Scene:create():addChild(view))
director:getScheduler():scheduleScriptFunc(function()
    -- The glide ends within one step of its limit, a fifth of the view past the range.
    assert(-400 < lowest and lowest <= -380, lowest)
    print(math.floor(view:getContentOffset().y + 0.5)) -- prints: -300
end, 1.4, false)
