-- run: --dialect cocos3 --frames 1
local root = ccui.Layout:create()
local innermost = root
for _ = 1, 60 do
    local view = ccui.ScrollView:create()
    view:setSizeType(ccui.SizeType.percent)
    view:setSizePercent(cc.p(1, 1))
    innermost:addChild(view)
    innermost = view
end
root:setContentSize(0 / 0, 0 / 0)
root:setContentSize(30, 20)
print(innermost:getContentSize().width) -- prints: 30
