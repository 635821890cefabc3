-- Confirmed on cocos2d-x 3.17.2.
-- run: --dialect cocos3 --frames 40 --tap 90,170@3 --drag 90,20,90,120@10
-- prints: selected 0
-- prints: clicked 1
-- prints: selected 2
-- prints: -20
local scene = display.newScene()
local list = ccui.ListView:create():setContentSize(180, 200):addTo(scene)
list:setInertiaScrollEnabled(false)
for number = 1, 5 do
    local button = ccui.Button:create("button.png")
    button:addClickEventListener(function()
        print("clicked", number)
    end)
    list:pushBackCustomItem(button)
end
list:addEventListener(function(_, event)
    if event == ccui.ListViewEventType.ONSELECTEDITEM_START then
        print("selected", list:getCurSelectedIndex())
    end
end)

list:forceDoLayout()
assert(list:getInnerContainerSize().height == 320 and list:getChildrenCount() == 5)
assert(list:getItem(0):getPositionY() == 288 and list:getInnerContainerPosition().y == -120)
performWithDelay(scene, function()
    print(math.round(list:getInnerContainerPosition().y))
end, 0.5)
return scene
