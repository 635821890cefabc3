-- run: --dialect cocos3
-- Confirmed on cocos2d-x 3.17.2.
local scene = cc.Scene:createWithSize(cc.size(30, 40))
local function names()
    local list = {}
    for index, child in ipairs(scene:sortAllChildren():getChildren()) do
        list[index] = child == scene:getDefaultCamera() and "camera" or child:getName()
    end
    return table.concat(list, " ")
end
local a, b, c = cc.Node:create(), cc.Node:create(), cc.Node:create()
scene:addChild(a, 0, "a"):addChild(b, 0, "b"):addChild(c, 0, "c")
a:updateOrderOfArrival()
scene:reorderChild(c, -1)
print(names(), a:getScene() == scene, scene:getScene()) -- prints: c camera b a true nil

b:addChild(cc.Node:create(), 0, "deep")
print(cc.utils.findChild(scene, "deep"):getParent() == b, cc.utils.findChild(scene, "x")) -- prints: true nil
b:setGlobalZOrder(2.5):setCameraMask(cc.CameraFlag.USER1)
print(b:getGlobalZOrder(), b:getChildByName("deep"):getCameraMask(), a:getCameraMask()) -- prints: 2.5 2 1

print(scene:removeChildByName("b") == scene, names()) -- prints: true c camera a
print(scene:removeAllChildren() == scene, names()) -- prints: true camera
print(scene:removeAllChildren(true):getChildrenCount()) -- prints: 0
