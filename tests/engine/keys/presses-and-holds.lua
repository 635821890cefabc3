-- run: --dialect cocos3 --key left@2-6 --key A@4 --key a@3 --key Space@8
local scene = cc.Scene:create()
local listener = cc.EventListenerKeyboard:create()
local function report(what)
    return function(code)
        print(what, cc.KeyCodeKey[code + 1])
    end
end
listener:registerScriptHandler(report("down"), cc.Handler.EVENT_KEYBOARD_PRESSED)
listener:registerScriptHandler(report("up"), cc.Handler.EVENT_KEYBOARD_RELEASED)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
cc.Director:getInstance():runWithScene(scene)

-- prints: down KEY_LEFT_ARROW
-- prints: down KEY_A
-- prints: up KEY_A
-- prints: down KEY_A
-- prints: up KEY_A
-- prints: up KEY_LEFT_ARROW
-- prints: down KEY_SPACE
-- prints: up KEY_SPACE
