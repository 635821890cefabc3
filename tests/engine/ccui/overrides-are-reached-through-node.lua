-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
-- C++ picks a virtual method's override, so the class of a widget need not hold its name.
print(ccui.Widget.setScale, cc.ProtectedNode.getChildren, cc.Layer.getDescription) -- prints: nil nil nil

local panel = ccui.Layout:create()
print(panel.setContentSize == cc.Node.setContentSize) -- prints: true
cc.Node.setContentSize(panel, 30, 40)
print(panel:getCustomSize().width, cc.Node.getDescription(panel)) -- prints: 30 Layout

local view = ccui.ScrollView:create():addChild(cc.Node:create():setName("row"))
print(cc.Node.getChildByName(view, "row"):getParent() == view:getInnerContainer()) -- prints: true

local function complaint(...)
    return (select(2, pcall(...)):match("[%w.]+:%a+ has wrong"))
end
print(complaint(panel.setScaleX, panel)) -- prints: cc.Node:setScaleX has wrong
-- Where the generator did bind an override again, errors name that class.
local item = cc.MenuItemImage:create()
print(complaint(item.setEnabled, item)) -- prints: cc.MenuItemSprite:setEnabled has wrong
