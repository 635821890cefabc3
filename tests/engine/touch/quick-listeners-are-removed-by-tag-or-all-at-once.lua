-- run: --dialect quick2 --frames 2
local scene = display.newScene()
local function say(word)
    return function(event)
        if event.name == "enter" then
            print(word)
        end
    end
end
local some, none = display.newNode():addTo(scene), display.newNode():addTo(scene)
some:addNodeEventListener(cc.NODE_EVENT, say("tagged"), 5)
some:addNodeEventListener(cc.NODE_EVENT, say("kept"), 6)
some:removeNodeEventListenersByTag(5)
none:addNodeEventListener(cc.NODE_EVENT, say("any"))
none:removeAllNodeEventListeners()

some:setKeypadEnabled(true)
print(some:isKeypadEnabled(), some:isTouchCaptureEnabled()) -- prints: true true
print(some:getTouchMode() == cc.TOUCH_MODE_ONE_BY_ONE) -- prints: true
return scene
-- prints: kept
